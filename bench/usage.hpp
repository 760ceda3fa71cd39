// What a process of its own costs.
#pragma once
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

namespace auteur {

struct Usage {
  double seconds = HUGE_VAL, megabytes = 0;
};

/// The least processor time of a few runs, and the peak of resident memory.
inline Usage usage_of(std::vector<std::string> words) {
  constexpr int repeats = 3;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  Usage best;
  for (int round = 0; round < repeats; ++round) {
    pid_t child = 0;
    int status = 0;
    rusage used{};
    if (posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0 ||
        wait4(child, &status, 0, &used) < 0 || status != 0) {
      throw std::runtime_error(words[0] + " failed");
    }
    const double seconds = static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    best = {std::min(best.seconds, seconds), static_cast<double>(used.ru_maxrss) / 1024};
  }
  return best;
}

}  // namespace auteur
