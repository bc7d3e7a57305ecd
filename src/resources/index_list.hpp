// A mesh's indices, which other meshes may share.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace daedal {

// It reads like a vector. Copies share their memory until one of them is edited.
class IndexList {
 public:
  using List = std::vector<std::uint32_t>;
  using value_type = List::value_type;
  using const_iterator = List::const_iterator;

  IndexList& operator=(List list) {
    edit() = std::move(list);
    return *this;
  }

  [[nodiscard]] const List& list() const { return shared_->list; }
  operator const List&() const { return list(); }
  [[nodiscard]] auto begin() const { return list().begin(); }
  [[nodiscard]] auto end() const { return list().end(); }
  [[nodiscard]] const std::uint32_t* data() const { return list().data(); }
  [[nodiscard]] std::size_t size() const { return list().size(); }
  [[nodiscard]] std::size_t capacity() const { return list().capacity(); }
  [[nodiscard]] bool empty() const { return list().empty(); }
  const std::uint32_t& operator[](std::size_t at) const { return list()[at]; }
  bool operator==(const List& other) const { return list() == other; }

  List& edit() {
    if (is_shared()) shared_ = std::make_shared<Shared>(*shared_);
    shared_->gpu_buffer.reset();
    return shared_->list;
  }

  [[nodiscard]] bool is_shared() const { return shared_.use_count() > 1; }
  // The GPU's copies of the meshes own it, so it goes with the last of them.
  [[nodiscard]] std::weak_ptr<void>& gpu_buffer() const { return shared_->gpu_buffer; }

 private:
  struct Shared {
    List list;
    std::weak_ptr<void> gpu_buffer;
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace daedal
