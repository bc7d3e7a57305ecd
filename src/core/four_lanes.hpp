// Four lanes that may lie wherever a number does. GCC and Clang make one SSE or NEON instruction
// of each operation on these.
#pragma once

namespace daedal {

// Clang ignores an alignment that stands on the right of the equals sign.
using FourFloats [[gnu::aligned(4), gnu::may_alias]] = float __attribute__((vector_size(16)));
using FourInts [[gnu::aligned(4), gnu::may_alias]] = int __attribute__((vector_size(16)));

static_assert(alignof(FourFloats) == alignof(float) && alignof(FourInts) == alignof(int));

}  // namespace daedal
