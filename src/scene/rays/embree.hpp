// Embree 3 or 4, and owners for its objects.
#pragma once

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <memory>

namespace daedal::embree {

struct Release {
  void operator()(RTCDevice device) const { rtcReleaseDevice(device); }
  void operator()(RTCScene scene) const { rtcReleaseScene(scene); }
  void operator()(RTCGeometry geometry) const { rtcReleaseGeometry(geometry); }
};

using Device = std::unique_ptr<RTCDeviceTy, Release>;
using Scene = std::unique_ptr<RTCSceneTy, Release>;
using Geometry = std::unique_ptr<RTCGeometryTy, Release>;

#if RTC_VERSION_MAJOR >= 4
using Context = RTCRayQueryContext;
inline constexpr int filtered = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;

// How one call traces. A filter gets `context`.
struct Options {
  Options(RTCFilterFunctionN filter, bool is_coherent) {
    rtcInitRayQueryContext(&context);
    rtcInitIntersectArguments(&nearest);
    rtcInitOccludedArguments(&any);
    nearest.flags = any.flags = static_cast<RTCRayQueryFlags>(
        (is_coherent ? RTC_RAY_QUERY_FLAG_COHERENT : 0) |
        (filter != nullptr ? RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER : 0));
    nearest.context = any.context = &context;
    nearest.filter = any.filter = filter;
  }

  Context context;
  RTCIntersectArguments nearest;
  RTCOccludedArguments any;
};

inline void trace(RTCScene scene, Options& options, RTCRayHit& ray) {
  rtcIntersect1(scene, &ray, &options.nearest);
}
inline void trace(RTCScene scene, Options& options, RTCRay& ray) {
  rtcOccluded1(scene, &ray, &options.any);
}
inline void trace(RTCScene scene, Options& options, RTCRayHit8& rays, const int* valid) {
  rtcIntersect8(valid, scene, &rays, &options.nearest);
}
inline void trace(RTCScene scene, Options& options, RTCRay8& rays, const int* valid) {
  rtcOccluded8(valid, scene, &rays, &options.any);
}
inline void trace(RTCScene scene, Options& options, RTCRayHit16& rays, const int* valid) {
  rtcIntersect16(valid, scene, &rays, &options.nearest);
}
inline void trace(RTCScene scene, Options& options, RTCRay16& rays, const int* valid) {
  rtcOccluded16(valid, scene, &rays, &options.any);
}
#else
using Context = RTCIntersectContext;
inline constexpr int filtered = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;

struct Options {
  Options(RTCFilterFunctionN filter, bool is_coherent) {
    rtcInitIntersectContext(&context);
    if (is_coherent) context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    context.filter = filter;
  }

  Context context;
};

inline void trace(RTCScene scene, Options& options, RTCRayHit& ray) {
  rtcIntersect1(scene, &options.context, &ray);
}
inline void trace(RTCScene scene, Options& options, RTCRay& ray) {
  rtcOccluded1(scene, &options.context, &ray);
}
inline void trace(RTCScene scene, Options& options, RTCRayHit8& rays, const int* valid) {
  rtcIntersect8(valid, scene, &options.context, &rays);
}
inline void trace(RTCScene scene, Options& options, RTCRay8& rays, const int* valid) {
  rtcOccluded8(valid, scene, &options.context, &rays);
}
inline void trace(RTCScene scene, Options& options, RTCRayHit16& rays, const int* valid) {
  rtcIntersect16(valid, scene, &options.context, &rays);
}
inline void trace(RTCScene scene, Options& options, RTCRay16& rays, const int* valid) {
  rtcOccluded16(valid, scene, &options.context, &rays);
}
#endif

// Null if Embree cannot run here. Debian 12's build of Embree 3 is miscompiled for AVX-512: it
// stores 16 bits of a mask and reads 64, and coherent shadow rays then loop for ever.
inline Device make_device() {
#if RTC_VERSION_MAJOR < 4 && defined(__x86_64__)
  return Device(rtcNewDevice("max_isa=avx2"));
#else
  return Device(rtcNewDevice(nullptr));
#endif
}

// No ray slips between two triangles of such a scene, and calls may filter its hits. One that
// `changes` is quick to bring up to date, and a little slower to trace.
inline Scene make_scene(RTCDevice device, bool changes) {
  Scene scene(rtcNewScene(device));
  const int flags = RTC_SCENE_FLAG_ROBUST | filtered | (changes ? RTC_SCENE_FLAG_DYNAMIC : 0);
  rtcSetSceneFlags(scene.get(), static_cast<RTCSceneFlags>(flags));
  rtcSetSceneBuildQuality(scene.get(), changes ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM);
  return scene;
}

}  // namespace daedal::embree
