#include "edit/cheapest_film.hpp"

#include <algorithm>
#include <limits>

namespace auteur {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();

// The cheapest ways to arrive at each step of one rush, counted from its first.
struct Ledger {
  struct Way {
    double cost = impossible;
    int by = 0;
  };

  std::vector<double> shown;  // The sum of its costs before each step.
  std::vector<Way> entries;   // By a cut from that rush.
  std::vector<Way> exits;     // By a shot from that step.
  Way long_shot;              // The best start that is beyond the table of lengths, less all that grows with time.
};

class FilmSearch {
 public:
  explicit FilmSearch(const FilmCosts& costs)
      : costs_(costs), ledgers_(costs.offers.size()), starting_(costs.steps + 1) {
    for (int rush = 0; rush < std::ssize(costs.offers); ++rush) {
      const Offer& offer = costs.offers[rush];
      Ledger& ledger = ledgers_[rush];
      ledger.shown.push_back(0);
      for (const float cost : offer.costs) ledger.shown.push_back(ledger.shown.back() + cost);
      ledger.entries.resize(ledger.shown.size());
      ledger.exits.resize(ledger.shown.size());
      if (!offer.costs.empty()) starting_[offer.first].push_back(rush);
    }
  }

  std::vector<Piece> edit() {
    std::vector<int> rolling;
    for (int step = 0; step <= costs_.steps; ++step) {
      exits_.clear();
      for (const int rush : rolling) exits_.emplace_back(leave(rush, step), rush);
      std::ranges::sort(exits_);
      std::erase_if(rolling, [&](int rush) { return costs_.offers[rush].end() == step; });
      rolling.insert(rolling.end(), starting_[step].begin(), starting_[step].end());
      for (const int rush : rolling) enter(rush, step);
    }
    std::vector<Piece> pieces;
    if (exits_.empty() || exits_[0].first == impossible) return pieces;
    for (int rush = exits_[0].second, end = costs_.steps; end > 0;) {
      const int first = costs_.offers[rush].first;
      const int start = ledgers_[rush].exits[end - first].by;
      pieces.push_back({rush, first + start, end});
      end = first + start;
      rush = ledgers_[rush].entries[start].by;
    }
    std::ranges::reverse(pieces);
    return pieces;
  }

 private:
  double leave(int rush, int step) {
    Ledger& ledger = ledgers_[rush];
    const int end = step - costs_.offers[rush].first;
    const int tabled = static_cast<int>(costs_.lengths.size()) - 1;
    const auto until = [&](int start) { return ledger.entries[start].cost - ledger.shown[start]; };
    Ledger::Way& best = ledger.exits[end];
    if (const int start = end - tabled - 1; start >= 0) {
      const double slope = costs_.of_length(tabled + 1) - costs_.of_length(tabled);
      if (const double cost = until(start) - slope * start; cost < ledger.long_shot.cost)
        ledger.long_shot = {cost, start};
      best = {until(ledger.long_shot.by) + costs_.of_length(end - ledger.long_shot.by), ledger.long_shot.by};
    }
    for (int start = std::max(end - tabled, 0); start < end; ++start) {
      if (const double cost = until(start) + costs_.lengths[end - start]; cost < best.cost) best = {cost, start};
    }
    return best.cost += ledger.shown[end];
  }

  void enter(int rush, int step) {
    Ledger::Way& best = ledgers_[rush].entries[step - costs_.offers[rush].first];
    if (step == 0) best = {costs_.of_cut(FilmCosts::opening, rush, 0), FilmCosts::opening};
    for (const auto& [before, from] : exits_) {
      if (before >= best.cost) break;  // They are in order, and no cut pays back.
      if (from == rush) continue;
      if (const double cost = before + costs_.of_cut(from, rush, step); cost < best.cost) best = {cost, from};
    }
    if (step > 0 && !costs_.of_any_cut.empty()) best.cost += costs_.of_any_cut[step];
  }

  const FilmCosts& costs_;
  std::vector<Ledger> ledgers_;
  std::vector<std::vector<int>> starting_;
  std::vector<std::pair<double, int>> exits_;  // The cost of leaving each rush at the present step.
};

}  // namespace

double FilmCosts::of_length(int length) const {
  const int last = static_cast<int>(lengths.size()) - 1;
  return length <= last ? lengths[length] : lengths[last] + (length - last) * (lengths[last] - lengths[last - 1]);
}

std::vector<Piece> cheapest_film(const FilmCosts& costs) { return FilmSearch(costs).edit(); }

}  // namespace auteur
