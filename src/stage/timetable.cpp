#include "stage/timetable.hpp"

#include <algorithm>

namespace auteur {
namespace {

constexpr std::ptrdiff_t half_a_page = 16;  // Entries.

}  // namespace

std::ptrdiff_t Timetable::page_for(const Key& key) const {
  return std::ranges::upper_bound(pages_.begin() + 1, pages_.end(), key, {}, &Page::first) - pages_.begin() - 1;
}

void Timetable::insert(const Entry& entry) {
  if (pages_.empty()) pages_.emplace_back();
  const auto page = pages_.begin() + page_for(entry.key);
  std::vector<Entry>& entries = page->entries;
  // A search from the end reads only the entries that must move anyway.
  const auto before =
      std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& each) { return each.key < entry.key; });
  entries.insert(before.base(), entry);
  if (std::ssize(entries) < 2 * half_a_page) return;
  Page later{entries[half_a_page].key};
  later.entries.reserve(entries.size());
  later.entries.assign(entries.begin() + half_a_page, entries.end());
  entries.resize(half_a_page);
  pages_.insert(page + 1, std::move(later));
}

Timetable::Entry& Timetable::at(const Key& key) {
  return *std::ranges::lower_bound(pages_[page_for(key)].entries, key, {}, &Entry::key);
}

void Timetable::erase(const Key& key) {
  const auto page = pages_.begin() + page_for(key);
  page->entries.erase(std::ranges::lower_bound(page->entries, key, {}, &Entry::key));
  if (page->entries.empty()) pages_.erase(page);
}

const Timetable::Entry* Timetable::after(const Key& key) const {
  if (pages_.empty()) return nullptr;
  for (auto page = pages_.begin() + page_for(key); page != pages_.end(); ++page) {
    const auto found = std::ranges::upper_bound(page->entries, key, {}, &Entry::key);
    if (found != page->entries.end()) return &*found;
  }
  return nullptr;
}

}  // namespace auteur
