#pragma once
#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace auteur {

/// Gives out the indices of a table whose rows come and go, the lowest free one first.
class Vacancies {
 public:
  /// Returns a free index. If there is none, it adds a row to the table and returns that row's.
  template <class Row>
  std::uint32_t take(std::vector<Row>& table) {
    if (free_.empty()) {
      table.emplace_back();
      free_.reserve(table.capacity());
      return static_cast<std::uint32_t>(table.size() - 1);
    }
    std::ranges::pop_heap(free_, std::greater{});
    const std::uint32_t index = free_.back();
    free_.pop_back();
    return index;
  }

  /// Frees an index. The room for it was set aside by `take`, so this does not allocate.
  void give_back(std::uint32_t index) {
    free_.push_back(index);
    std::ranges::push_heap(free_, std::greater{});
  }

 private:
  std::vector<std::uint32_t> free_;
};

}  // namespace auteur
