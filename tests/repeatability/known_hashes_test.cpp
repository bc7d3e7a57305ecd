// The stored hashes, from each instruction set and whatever floating-point mode the caller has set.
#include "repeatability/known_hashes.hpp"

#include <fmt/core.h>

#include <cfenv>
#include <limits>
#include <string>

#include "repeatability/subjects.hpp"
#include "support/support.hpp"

#ifdef __SSE__
#include <pmmintrin.h>
#endif

namespace daedal::test {
namespace {

// Returns the instruction set that the engines said they drew with.
std::string expect_known_hashes(const std::vector<Subject>& wanted, const EngineDesc& desc) {
  std::string simd;
  std::string lines;
  std::string changed;
  for (const Subject& subject : wanted) {
    SCOPED_TRACE(subject.name);
    Darkroom room(desc);
    subject.draw(room);
    simd = room.engine.info().simd;
    lines += fmt::format("    {{\"{}\", 0x{:016X}}},\n", subject.name, room.hash());
    if (room.hash() != known_hashes.at(subject.name)) changed += fmt::format(" {}", subject.name);
  }
  if (!changed.empty()) {
    ADD_FAILURE() << "These changed:" << changed << ". For known_hashes.hpp, " << simd << " drew:\n"
                  << lines;
  }
  return simd;
}

class KnownHashes : public testing::TestWithParam<std::string> {};

TEST_P(KnownHashes, ComeFromEveryInstructionSet) {
  const std::string simd = expect_known_hashes(subjects(), {.threads = 3, .simd = GetParam()});
  EXPECT_EQ(simd, GetParam());
  RecordProperty("drawn_with", simd);  // For scripts/check-same-bytes.
}

INSTANTIATE_TEST_SUITE_P(Repeatability, KnownHashes, testing::ValuesIn(simd_targets()),
                         [](const auto& set) { return set.param; });

// Both for results and for operands, as starting a program built with -ffast-math does.
void take_subnormals_for_zero() {
#if defined(__SSE__)
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#elif defined(__aarch64__)
  constexpr std::uint64_t flush_to_zero = 1U << 24U;
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  asm volatile("msr fpcr, %0" : : "r"(control | flush_to_zero));
#endif
}

bool subnormals_are_zero() {
  const volatile float least = std::numeric_limits<float>::denorm_min();
  return least * 1e30F == 0;
}

// With one thread, all of the work is done on the caller's. Others are born in the caller's mode.
class CallersFloatMode : public testing::Test {
 protected:
  void TearDown() override { std::fesetenv(FE_DFL_ENV); }
};

TEST_F(CallersFloatMode, FlushingToZeroChangesNoByteAndStaysSet) {
  ASSERT_FALSE(subnormals_are_zero());
  take_subnormals_for_zero();
  ASSERT_TRUE(subnormals_are_zero());
  for (const int threads : {1, 3}) expect_known_hashes(subjects(), {.threads = threads});
  EXPECT_TRUE(subnormals_are_zero());
}

TEST_F(CallersFloatMode, RoundingAnotherWayChangesNoByteAndStaysSet) {
  std::vector<Subject> wanted = subjects();
  std::erase_if(wanted, [](const Subject& subject) { return !subject.leaves_rounding_to_engine; });
  ASSERT_FALSE(wanted.empty());
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    ASSERT_EQ(std::fesetround(mode), 0);
    for (const int threads : {1, 3}) expect_known_hashes(wanted, {.threads = threads});
    EXPECT_EQ(std::fegetround(), mode);
  }
}

}  // namespace
}  // namespace daedal::test
