#pragma once

#include <string>
#include <vector>

#include "training/records/records.h"

namespace berm {

/// The attempts that a report is about.
struct Cohort {
  std::string title;
  std::vector<Trainee> trainees;  ///< Listed even if they have no attempts.
  std::vector<AttemptRecord> attempts;
};

/// Each throws an InputError for a name that the records do not have.
Cohort cohort_of_trainee(const Records& records, const std::string& trainee);
Cohort cohort_of_class(const Records& records, const std::string& class_name);

/// One offline page: the class table, learning curves, and the commonest faults.
std::string progress_html(const Cohort& cohort);

/// A row for each attempt, the earliest first.
std::string progress_csv(const Cohort& cohort);

}  // namespace berm
