#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

namespace berm {

/// Some work that is done to each slab.
struct Stage {
  std::function<void(std::size_t slab)> work;
  /// It needs the stage before it, which must be in order, to have finished with the next slab too.
  bool looks_ahead = false;
  /// It needs to have finished with the slab before.
  bool in_order = true;
};

/// Takes stages across the slabs, each as close behind the last as it may be. That gives the same
/// bits as one whole stage after another, but a slab is fetched from memory only once, and threads
/// can share the work without all waiting for each other.
class Wave {
 public:
  struct Extent {
    std::size_t slabs;
    std::size_t cached;  ///< How many fit the cache. A wider wave is split into several.
  };

  explicit Wave(int threads);
  ~Wave();
  Wave(const Wave&) = delete;
  Wave& operator=(const Wave&) = delete;

  /// The most slabs that are between their first stage and the end of their last.
  [[nodiscard]] std::size_t open_slabs(std::span<const Stage> stages, Extent extent) const;
  [[nodiscard]] bool is_shared(std::size_t slabs) const { return threads_ && slabs > 1; }
  void cross(std::span<const Stage> stages, Extent extent);

 private:
  void cross_once(std::span<const Stage> stages, std::size_t slabs);

  struct Threads;
  std::unique_ptr<Threads> threads_;
  std::size_t most_fronts_;
};

}  // namespace berm
