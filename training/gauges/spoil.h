#pragma once

#include "scenarios/spec/scenario.h"
#include "sim/core/channels.h"
#include "sim/ground/ground.h"

namespace berm {

/// Where loose soil has been put, and how well it has been packed. It is surveyed twice a second.
class Spoil {
 public:
  /// The scenario must outlive it.
  explicit Spoil(const Scenario& scenario);

  void follow(const Ground& ground, Step now);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(surveyed_revision_, clearance_m_, compaction_, in_cut_m3_);
  }

 private:
  const Scenario* scenario_;
  std::uint64_t surveyed_revision_ = 0;
  double clearance_m_;
  double in_cut_m3_ = 0;   ///< In any excavation but the one that the job is to dig.
  double compaction_ = 0;  ///< Of the fill within the design: the share of its swell pressed out.
};

}  // namespace berm
