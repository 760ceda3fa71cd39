// Takes that come from files.
#pragma once
#include <filesystem>

#include "files/conventions.hpp"
#include "stage/frame_span.hpp"
#include "stage/take_player.hpp"

namespace auteur {

/// Throws InputError.
Take read_take(const std::filesystem::path& path, const Conventions& conventions = {});
Take read_take(Table& table);

/// What suggests a mistyped name, for the user to read: an actor with a lone row, or two that differ only in case.
std::vector<std::string> notes_on(const Take& take);

/// The conventions of a take's table, and so of the events, hints and rigs that go with it. They are its user data.
const Conventions& conventions_of(const Take& take);

/// Calls Take::add, and returns the actor's index. Throws InputError.
std::size_t add_actor(Take& take, const std::string& name, const std::vector<Sample>& samples, std::string team = {});

/// Calls TakePlayer::play_to, and returns the step for Camera::update. Throws InputError.
double play_to(TakePlayer& player, double time);

}  // namespace auteur
