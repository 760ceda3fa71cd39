// The conversations of a reel: whom to watch at each step, and the set-ups that cover each grouping of people.
#pragma once
#include "edit/sentence_rushes.hpp"

namespace auteur {

/// The production's events and their beats, with the entrances and exits of those who speak.
std::pair<std::vector<Event>, std::vector<std::string>> with_entrances(const Production& production);

/// Fills in each instant's `talk`, and the company with which a scene opens.
void follow_conversations(Reel& reel);

/// The task of planning the coverage of every conversation, and of adding its rushes to `rushes`.
Task film_conversations(const Reel& reel, std::vector<Rush>& rushes);

}  // namespace auteur
