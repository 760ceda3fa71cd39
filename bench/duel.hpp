// The cost of an update under one director, beside the follow camera's. They take turns, and each keeps its best run.
#pragma once
#include <fmt/format.h>

#include <chrono>

#include "auteur/follow.hpp"
#include "files/take.hpp"

namespace auteur {

class Duel {
 public:
  explicit Duel(std::string name) : name_(std::move(name)) {}

  /// `hire` makes the director for a TakePlayer. The follow camera follows `actor`.
  template <class Hire>
  void hold(const World& world, const Take& take, std::size_t actor, const Hire& hire) {
    constexpr int repeats = 5;
    std::array<Cost, 2> best{Cost{1e9}, Cost{1e9}};
    for (int round = 0; round < repeats; ++round) {
      keep_best(world, take, best[0], [actor](const TakePlayer& player) { return FollowDirector(player.id(actor)); });
      keep_best(world, take, best[1], hire);
    }
    for (std::size_t side = 0; side < best.size(); ++side) {
      Cost& sum = sums_.at(side);
      sum = {sum.microseconds + best.at(side).microseconds, sum.queries + best.at(side).queries,
             std::max(sum.most_queries, best.at(side).most_queries)};
    }
    ++count_;
  }

  [[nodiscard]] std::string table() const {
    const auto row = [&](std::string_view name, const Cost& sum) {
      return fmt::format("| {} | {:.1f} | {:.0f} | {} | {:.2f} |\n", name, sum.microseconds / count_,
                         sum.queries / count_, sum.most_queries, sum.microseconds / sums_[0].microseconds);
    };
    return "| director | µs an update | queries | most queries | over follow |\n| --- | --: | --: | --: | --: |\n" +
           row("follow", sums_[0]) + row(name_, sums_[1]);
  }

 private:
  struct Cost {
    double microseconds = 0, queries = 0;
    int most_queries = 0;
  };

  template <class Hire>
  static void keep_best(const World& world, const Take& take, Cost& best, const Hire& hire) {
    constexpr double fps = 60;
    TakePlayer player(take);
    auto director = hire(player);
    Camera camera;
    std::chrono::duration<double, std::micro> spent{};
    double queries = 0;
    int frames = 0;
    for (; frames / fps <= take.duration(); ++frames) {
      const double dt = play_to(player, frames / fps);
      const auto start = std::chrono::steady_clock::now();
      const Status status = camera.update(world, player.stage(), director, dt);
      spent += std::chrono::steady_clock::now() - start;
      if (!status) throw std::runtime_error(status.message);
      queries += camera.view().queries;
      best.most_queries = std::max(best.most_queries, camera.view().queries);
    }
    best.microseconds = std::min(best.microseconds, spent.count() / frames);
    best.queries = queries / frames;
  }

  std::string name_;
  std::array<Cost, 2> sums_{};
  int count_ = 0;
};

}  // namespace auteur
