#pragma once
#include <cstddef>
#include <functional>

#include "files/progress.hpp"

namespace auteur {

/// Calls `job` once with each index below `count`, on so many threads (0: one for each core), and advances
/// `progress` after each. What a job throws is thrown from here.
void in_parallel(std::size_t count, unsigned threads, Progress& progress, const std::function<void(std::size_t)>& job);

}  // namespace auteur
