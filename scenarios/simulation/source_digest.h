#pragma once

namespace berm {

/// Differs between any two builds whose simulators differ in source: see cmake/source_digest.cmake.
extern const char* const source_digest;

}  // namespace berm
