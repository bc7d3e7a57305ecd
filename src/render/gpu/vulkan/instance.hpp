// Starting Vulkan, and turning its results into errors.
#pragma once

#include <volk.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace daedal::gpu::vulkan {

// The process's one instance, since volk keeps the functions that it loads in globals. It is never
// destroyed, so drivers load once. Throws `ErrorKind::unavailable` with no loader or no driver.
VkInstance shared_instance();

// Throws for an error: `ErrorKind::limit` for lack of memory, `DeviceLost` for a lost device or
// surface, else `ErrorKind::unavailable`.
void check(VkResult result, std::string_view action);

// All that a `vkEnumerate...` or `vkGet...s` function gives for these first arguments.
template <typename Item, typename Function, typename... Arguments>
std::vector<Item> list_of(Function function, Arguments... arguments) {
  std::uint32_t count = 0;
  function(arguments..., &count, nullptr);
  std::vector<Item> items(count);
  function(arguments..., &count, items.data());
  items.resize(count);
  return items;
}

inline bool has_extension(std::span<const VkExtensionProperties> list, std::string_view name) {
  return std::ranges::any_of(
      list, [&](const VkExtensionProperties& one) { return name == one.extensionName; });
}

template <typename List>
std::uint32_t count_of(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

}  // namespace daedal::gpu::vulkan
