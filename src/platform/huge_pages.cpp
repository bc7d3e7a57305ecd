#include "platform/huge_pages.hpp"

#include <sys/mman.h>

#include <new>

namespace daedal {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20U;

std::size_t alignment_for(std::size_t bytes) {
  return bytes > huge_page / 2 ? huge_page : cache_line;
}

}  // namespace

void* allocate_huge(std::size_t bytes) {
  const std::size_t alignment = alignment_for(bytes);
  const std::size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  void* memory = ::operator new (rounded, std::align_val_t{alignment});
#ifdef MADV_HUGEPAGE
  if (alignment == huge_page) madvise(memory, rounded, MADV_HUGEPAGE);  // Only a hint.
#endif
  return memory;
}

void release_huge(void* memory, std::size_t bytes) {
  ::operator delete (memory, std::align_val_t{alignment_for(bytes)});
}

}  // namespace daedal
