#pragma once

namespace cereal {
class BinaryInputArchive;
class BinaryOutputArchive;
}  // namespace cereal

namespace berm {

/// Part of a snapshot, whose owner does not know its type. To implement it, include
/// sim/world/snapshot.h.
class Stateful {
 public:
  Stateful() = default;
  Stateful(const Stateful&) = delete;
  Stateful& operator=(const Stateful&) = delete;
  virtual ~Stateful() = default;

  virtual void transfer(cereal::BinaryOutputArchive& archive) = 0;
  virtual void transfer(cereal::BinaryInputArchive& archive) = 0;
};

}  // namespace berm
