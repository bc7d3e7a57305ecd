// `std::thread` cannot be given a stack's size.
#include "platform/deep_stack.hpp"

#include <pthread.h>

#include <future>
#include <system_error>

#include "core/fail.hpp"

namespace daedal {

void run_on_deep_stack(std::size_t stack_bytes, const std::function<void()>& work) {
  using Task = std::packaged_task<void()>;
  Task task(work);
  const auto run = [](void* given) -> void* {
    (*static_cast<Task*>(given))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_t thread{};
  const int error = pthread_create(&thread, &attributes, run, &task);
  pthread_attr_destroy(&attributes);
  if (error != 0) {
    fail(ErrorKind::limit, "cannot start a thread: {}", std::generic_category().message(error));
  }
  pthread_join(thread, nullptr);
  task.get_future().get();
}

}  // namespace daedal
