// The order of a stage's events, with just enough of each for a search to pass over it without reading it.
#pragma once
#include <cstdint>
#include <utility>
#include <vector>

namespace auteur {

/// A sorted list that is kept in short pages, so that an insertion moves few entries however many there are.
class Timetable {
 public:
  /// An event's start, and then a serial number that keeps events with one start in the order of their coming.
  using Key = std::pair<double, std::uint64_t>;

  struct Entry {
    [[nodiscard]] double start() const { return key.first; }
    /// Is false only if `is_one` accepts the index of none of the event's actors.
    template <class IsOne>
    [[nodiscard]] bool may_involve(IsOne is_one) const {
      return targets > 1 || is_one(subject) || (targets == 1 && is_one(first_target));
    }

    Key key;
    double end = 0, importance = 0;
    std::uint32_t subject = 0, first_target = 0;  ///< The indices of those actors.
    std::uint32_t targets = 0;                    ///< How many targets the event has.
    std::uint32_t slot = 0;                       ///< Where the story keeps the event.
  };

  void insert(const Entry& entry);
  /// The key must be in the timetable, both here and for `erase`.
  Entry& at(const Key& key);
  void erase(const Key& key);
  /// Returns the first entry with a greater key, or null.
  [[nodiscard]] const Entry* after(const Key& key) const;

  /// Visits each entry that starts by `time`, in order.
  template <class Visit>
  void each_until(double time, Visit visit) const {
    for (const Page& page : pages_) {
      for (const Entry& entry : page.entries) {
        if (entry.start() > time) return;
        visit(entry);
      }
    }
  }

  /// Erases each entry that starts by `time` and that `is_over` accepts, without allocating.
  template <class IsOver>
  void erase_until(double time, IsOver is_over) {
    for (Page& page : pages_) {
      if (page.entries.front().start() > time) break;
      std::erase_if(page.entries, [&](const Entry& entry) { return entry.start() <= time && is_over(entry); });
    }
    std::erase_if(pages_, [](const Page& page) { return page.entries.empty(); });
  }

 private:
  struct Page {
    Key first;  // No entry here has a lower key, and each on an earlier page has. The first page's is not read.
    std::vector<Entry> entries;
  };

  [[nodiscard]] std::ptrdiff_t page_for(const Key& key) const;

  std::vector<Page> pages_;  // None is empty.
};

}  // namespace auteur
