#pragma once

#include <filesystem>
#include <vector>

#include "sim/frame/frame.h"

// A recording is an SQLite database. Every blob in it is compressed.

namespace berm {

inline constexpr int recording_application_id = 0x4245524D;  // "BERM"
inline constexpr int recording_format = 2;

/// SQLite's rollback journal. After a crash it is a part of its recording.
inline std::filesystem::path journal_of(const std::filesystem::path& recording) {
  return recording.string() + "-journal";
}

/// A chunk covers its first and its last step, so each is in two chunks, and stands by itself but
/// for the ground. That is its changes since the chunk before, starting from the `tile` rows of a
/// keyframe: for each tile, the latest row up to that step.
inline constexpr const char* recording_schema = R"(
  CREATE TABLE about(name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE setting(name TEXT PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE chunk(first_step INTEGER PRIMARY KEY, last_step INTEGER NOT NULL,
                     commands BLOB, ground BLOB, channels BLOB, poses BLOB, grains BLOB);
  CREATE TABLE tile(surface INTEGER, number INTEGER, step INTEGER, cells BLOB,
                    PRIMARY KEY(surface, number, step));
  CREATE TABLE event(number INTEGER PRIMARY KEY, step INTEGER, kind TEXT, detail TEXT,
                     x_m REAL, y_m REAL, z_m REAL, machine TEXT);
  CREATE TABLE checkpoint(step INTEGER PRIMARY KEY, state BLOB);
)";

// Each counts from the recording's first step.
inline constexpr Step sample_steps = 3;
inline constexpr Step chunk_steps = steps_per_second;
inline constexpr Step keyframe_steps = 10 * chunk_steps;
inline constexpr Step checkpoint_steps = 30 * chunk_steps;

/// The site's ground, and then the load in every bed.
using Surfaces = std::vector<Surface>;

}  // namespace berm
