#include "check/report.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <numeric>
#include <stdexcept>

namespace soak {
namespace {

std::vector<Outcome> play_all(const Episode& first, int count, int threads) {
  std::vector<Outcome> outcomes(count);
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int each = next++; each < count; each = next++) {
      Episode episode = first;
      episode.number += each;
      try {
        outcomes[each] = play(episode);
      } catch (const std::exception& error) {
        next = count;
        throw std::runtime_error(fmt::format("episode {}: {}", episode.number, error.what()));
      }
    }
  };
  std::vector<std::future<void>> workers(threads);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return outcomes;
}

void print_row(std::string_view name, const Tally& tally) {
  const double hours = tally.seconds / 3600;
  const auto print_rate = [&](std::int64_t count) {
    const double rate = static_cast<double>(count) / hours;
    fmt::print("{:>9.{}f}", rate, count == 0 || rate >= 100 ? 0 : 2);
  };
  fmt::print("{:<12}{:>8.2f}", name, hours);
  for (const std::int64_t count : tally.faults) print_rate(count);
  fmt::print(" |");
  print_rate(tally.unsafe);
  print_rate(tally.close);
  fmt::print(" |");
  for (const std::int64_t count : std::span(tally.cuts).subspan(1)) print_rate(count);
  fmt::print("\n");
}

Tally print_table(const std::vector<Outcome>& outcomes) {
  fmt::print("{:<20}{:>63} |{:>18} |{:>36}\n", "", "faults an hour", "frames an hour", "cuts an hour");
  fmt::print("{:<12}{:>8}", "director", "hours");
  for (const std::string_view name : fault_names) fmt::print("{:>9}", name);
  fmt::print(" |{:>9}{:>9} |", "unsafe", "close");
  for (const std::string_view name : std::span(cut_names).subspan(1)) fmt::print("{:>9}", name);
  fmt::print("\n");
  Tally all;
  for (std::size_t director = 0; director < director_names.size(); ++director) {
    Tally sum;
    for (const Outcome& outcome : outcomes) sum += outcome.tallies[director];
    if (sum.seconds > 0) print_row(director_names[director], sum);
    all += sum;
  }
  print_row("all", all);
  return all;
}

}  // namespace

bool play_and_report(const Episode& first, int count, int threads, int listed) {
  const std::vector<Outcome> outcomes = play_all(first, count, threads);
  std::array<int, fault_names.size()> printed{};
  for (const Outcome& outcome : outcomes) {
    for (const auto& [fault, line] : outcome.notes) {
      if (printed[static_cast<int>(fault)]++ < listed) fmt::print("{}\n", line);
    }
  }
  const Tally all = print_table(outcomes);
  const std::int64_t faults = std::reduce(all.faults.begin(), all.faults.end());
  fmt::print("Seed: {}. Episodes: {}. Faults: {}.\n", first.seed, count, faults);
  return faults == 0;
}

}  // namespace soak
