#pragma once

#include <ctime>
#include <string>

namespace berm {

/// As "2027-01-02T09:25:30Z".
std::string utc_text(std::time_t time);
/// 0 if the text is not such a time.
std::time_t utc_time(const std::string& text);

/// On this computer's clock, for a person to read.
std::tm local_time(std::time_t time);

}  // namespace berm
