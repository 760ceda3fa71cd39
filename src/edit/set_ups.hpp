// What a set-up's camera does, worked out without a Camera.
#pragma once
#include "auteur/edit.hpp"
#include "auteur/style.hpp"
#include "auteur/world.hpp"
#include "camera/mounted/operator.hpp"
#include "grammar/sentence.hpp"

namespace auteur {

/// Casts each of the set-up's subjects, who are in the take, as the name of the same index in its sentence.
Casting casting_of(const SetUp& set_up, const Take& take);

/// The set-up has a mount, and its subjects are in the take.
Operator operator_for(const SetUp& set_up, const Take& take, const Style& style);
CameraKey key_of(const Operator& camera, double time);

/// A smooth path through the keys, which holds still before the first and after the last.
CameraKey key_at(const std::vector<CameraKey>& keys, double time);
/// The keys that a span of time needs.
std::vector<CameraKey> keys_between(const std::vector<CameraKey>& keys, double from, double to);

/// Whether a camera can go straight from one place to another with this much room round it.
bool is_way_clear(const World& world, const dvec3& from, const dvec3& to, double radius);

}  // namespace auteur
