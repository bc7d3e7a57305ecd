// Arrays as .npy files. The program's tests read back one of each type.
#include <array>
#include <daedal/npy.hpp>

#include "support/support.hpp"

namespace daedal::test {
namespace {

TEST(Npy, HasRowsFirstAndItsDataAtAMultipleOf64Bytes) {
  const std::string file = encode_npy(std::array<std::uint32_t, 2>{0x64636261, 0x68676665}, {2, 1});
  EXPECT_THAT(file, testing::HasSubstr("{'descr': '<u4', 'fortran_order': False, 'shape': (1, 2)"));
  EXPECT_EQ(file.substr(127), "\nabcdefgh");
}

TEST(Npy, NeedsOneValueAPixel) {
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "3 values", [] {
    encode_npy(std::array<float, 3>{}, {2, 2});
  }));
}

}  // namespace
}  // namespace daedal::test
