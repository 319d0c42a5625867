#pragma once

#include <mutex>
#include <utility>

namespace berm {

/// A value that threads share. `guarded->member()` holds the lock for that one expression.
template <class Value>
class Guarded {
 public:
  class Access {
   public:
    Access(std::mutex& mutex, Value& value) : lock_(mutex), value_(value) {}
    Value* operator->() const { return &value_; }
    Value& operator*() const { return value_; }

   private:
    std::lock_guard<std::mutex> lock_;
    Value& value_;
  };

  [[nodiscard]] Access lock() { return {mutex_, value_}; }
  Access operator->() { return lock(); }

  [[nodiscard]] Value copy() { return *lock(); }
  void set(Value value) { *lock() = std::move(value); }
  Value take() { return std::exchange(*lock(), Value{}); }

 private:
  std::mutex mutex_;
  Value value_{};
};

}  // namespace berm
