// Asking each physical device what it can do.
#include "render/gpu/vulkan/adapter.hpp"

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/fail.hpp"

namespace daedal::gpu::vulkan {
namespace {

// Vulkan packs no varyings, so the four floats of shaders/relay.glsl that OpenGL puts beside a
// vec3 or one another take a vector each.
constexpr std::size_t unpacked_relayed_varyings = 4;

VkPhysicalDeviceProperties properties_of(VkPhysicalDevice device) {
  VkPhysicalDeviceProperties properties{};
  vkGetPhysicalDeviceProperties(device, &properties);
  return properties;
}

std::ptrdiff_t rank_of(VkPhysicalDevice device) {
  constexpr std::array best_first{VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                                  VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                                  VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU, VK_PHYSICAL_DEVICE_TYPE_CPU};
  return std::ranges::find(best_first, properties_of(device).deviceType) - best_first.begin();
}

void require(bool is_there, std::string_view what) {
  if (!is_there) fail(ErrorKind::unavailable, "lacks {}", what);
}

std::size_t max_push_descriptors(VkPhysicalDevice device) {
  VkPhysicalDevicePushDescriptorPropertiesKHR pushed{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PUSH_DESCRIPTOR_PROPERTIES_KHR};
  VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                         .pNext = &pushed};
  vkGetPhysicalDeviceProperties2(device, &properties);
  return pushed.maxPushDescriptors;
}

DeviceInfo info_from(VkPhysicalDevice device, const VkPhysicalDeviceProperties& properties) {
  const VkPhysicalDeviceLimits& limits = properties.limits;
  const bool is_lavapipe = std::string_view(properties.deviceName).starts_with("llvmpipe");
  const VkSampleCountFlags samples = limits.framebufferColorSampleCounts &
                                     limits.framebufferDepthSampleCounts &
                                     limits.sampledImageColorSampleCounts;
  const std::size_t varyings =
      std::min(limits.maxVertexOutputComponents, limits.maxFragmentInputComponents) / 4 - 1;
  return {
      .name = properties.deviceName,
      .is_software = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
      .has_slow_fragment_uniforms = is_lavapipe,
      .max_texture_side = static_cast<int>(limits.maxImageDimension2D),
      .max_cube_side = static_cast<int>(limits.maxImageDimensionCube),
      .max_canvas_side = static_cast<int>(std::min(
          {limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight})),
      .max_samples = (samples & VK_SAMPLE_COUNT_4_BIT) != 0 ? 4 : 1,
      .max_fragment_samplers =
          std::min(limits.maxPerStageDescriptorSamplers, limits.maxPerStageDescriptorSampledImages),
      .max_bindings = max_push_descriptors(device),
      .max_varyings = varyings - (is_lavapipe ? unpacked_relayed_varyings : 0),
      .max_table_texels = limits.maxTexelBufferElements,
      .uniform_alignment = limits.minUniformBufferOffsetAlignment,
  };
}

// Vulkan promises all that is asked of the other formats.
void require_formats(VkPhysicalDevice device) {
  const auto has = [device](VkFormat format, VkFormatFeatureFlags feature) {
    VkFormatProperties properties{};
    vkGetPhysicalDeviceFormatProperties(device, format, &properties);
    return (properties.optimalTilingFeatures & feature) != 0;
  };
  require(has(VK_FORMAT_D32_SFLOAT, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT), "float depth");
  require(has(VK_FORMAT_R16G16B16A16_UNORM, VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT),
          "filtering of 16-bit textures");
}

std::uint32_t find_queue_family(VkPhysicalDevice device, VkSurfaceKHR surface) {
  const auto families =
      list_of<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
  for (std::uint32_t family = 0; family < families.size(); ++family) {
    VkBool32 presents = surface == VK_NULL_HANDLE ? VK_TRUE : VK_FALSE;
    if (!presents) vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, &presents);
    if (presents && (families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0) return family;
  }
  fail(ErrorKind::unavailable, "cannot draw{}", surface == VK_NULL_HANDLE ? "" : " in the window");
}

void choose_window_format(Adapter& adapter, VkSurfaceKHR surface) {
  VkSurfaceCapabilitiesKHR capabilities{};
  vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter.handle, surface, &capabilities);
  require((capabilities.supportedUsageFlags & VK_IMAGE_USAGE_TRANSFER_DST_BIT) != 0,
          "copying to a window");
  for (const VkSurfaceFormatKHR& offer :
       list_of<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, adapter.handle, surface)) {
    const bool is_bgra =
        offer.format == VK_FORMAT_B8G8R8A8_SRGB || offer.format == VK_FORMAT_B8G8R8A8_UNORM;
    const bool is_rgba =
        offer.format == VK_FORMAT_R8G8B8A8_SRGB || offer.format == VK_FORMAT_R8G8B8A8_UNORM;
    if (offer.colorSpace != VK_COLOR_SPACE_SRGB_NONLINEAR_KHR || !(is_bgra || is_rgba)) continue;
    adapter.window_format = offer;
    adapter.color_format = is_bgra ? VK_FORMAT_B8G8R8A8_SRGB : VK_FORMAT_R8G8B8A8_SRGB;
    return;
  }
  require(false, "a window format of 8 bits a channel");
}

bool draws_bresenham_lines(VkPhysicalDevice device) {
  VkPhysicalDeviceLineRasterizationFeaturesEXT lines{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINE_RASTERIZATION_FEATURES_EXT};
  VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                     .pNext = &lines};
  vkGetPhysicalDeviceFeatures2(device, &features);
  return lines.bresenhamLines == VK_TRUE;
}

// Throws what the device lacks.
Adapter examine(VkPhysicalDevice device, VkSurfaceKHR surface) {
  const VkPhysicalDeviceProperties properties = properties_of(device);
  require(properties.apiVersion >= VK_API_VERSION_1_3, "version 1.3");
  const auto extensions =
      list_of<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, device, nullptr);
  const auto has = [&](const char* name) { return has_extension(extensions, name); };
  require(has(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME), VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
  require_formats(device);
  Adapter adapter{
      .handle = device,
      .info = info_from(device, properties),
      .queue_family = find_queue_family(device, surface),
      .has_bresenham_lines =
          has(VK_EXT_LINE_RASTERIZATION_EXTENSION_NAME) && draws_bresenham_lines(device),
      .has_cubes_with_seams = has(VK_EXT_NON_SEAMLESS_CUBE_MAP_EXTENSION_NAME),
  };
  if (surface != VK_NULL_HANDLE) {
    require(has(VK_KHR_SWAPCHAIN_EXTENSION_NAME), VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    choose_window_format(adapter, surface);
  }
  return adapter;
}

}  // namespace

Adapter choose_adapter(VkSurfaceKHR surface) {
  VkInstance instance = shared_instance();  // Until then, Vulkan's functions are null.
  auto devices = list_of<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance);
  std::ranges::stable_sort(devices, {}, rank_of);
  std::string reasons;
  for (VkPhysicalDevice device : devices) {
    try {
      return examine(device, surface);
    } catch (const Error& error) {
      reasons += fmt::format("{}{} {}", reasons.empty() ? "" : "; ",
                             std::string(properties_of(device).deviceName), error.what());
    }
  }
  fail(ErrorKind::unavailable, "Vulkan cannot start: {}",
       devices.empty() ? "no driver finds a device" : reasons);
}

VkDevice open_device(const Adapter& adapter, bool presents) {
  std::vector<const char*> extensions{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
  if (presents) extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
  VkPhysicalDeviceVulkan13Features features{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
      .synchronization2 = VK_TRUE,
      .dynamicRendering = VK_TRUE};
  const auto enable = [&](const char* extension, auto& its_features) {
    extensions.push_back(extension);
    its_features.pNext = std::exchange(features.pNext, &its_features);
  };
  VkPhysicalDeviceLineRasterizationFeaturesEXT lines{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINE_RASTERIZATION_FEATURES_EXT,
      .bresenhamLines = VK_TRUE};
  if (adapter.has_bresenham_lines) enable(VK_EXT_LINE_RASTERIZATION_EXTENSION_NAME, lines);
  VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT cubes{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT,
      .nonSeamlessCubeMap = VK_TRUE};
  if (adapter.has_cubes_with_seams) enable(VK_EXT_NON_SEAMLESS_CUBE_MAP_EXTENSION_NAME, cubes);

  // Without this, a driver may stop at 24 bits of an index.
  VkPhysicalDeviceFeatures offered{};
  vkGetPhysicalDeviceFeatures(adapter.handle, &offered);
  const VkPhysicalDeviceFeatures wide_indices{.fullDrawIndexUint32 = offered.fullDrawIndexUint32};

  constexpr float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = adapter.queue_family,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = count_of(extensions),
                                .ppEnabledExtensionNames = extensions.data(),
                                .pEnabledFeatures = &wide_indices};
  VkDevice device = VK_NULL_HANDLE;
  check(vkCreateDevice(adapter.handle, &info, nullptr, &device), "open its device");
  return device;
}

}  // namespace daedal::gpu::vulkan
