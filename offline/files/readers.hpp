// Each kind of table, from one that is already open.
#pragma once
#include "files/table.hpp"
#include "files/take.hpp"
#include "files/track.hpp"

namespace auteur {

Take read_take(Table& table);
Track read_track(Table& table, const Lens& usual);
std::vector<Event> read_events(Table& table, const TakePlayer& player, std::vector<std::string>* beats = nullptr);

}  // namespace auteur
