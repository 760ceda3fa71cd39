// A ball game, covered as television does it: by one camera above a long side, which pans and zooms with the play.
#pragma once
#include "edit/pitch.hpp"
#include "edit/production.hpp"

namespace auteur {

/// Returns the ball that the film is about, if it is about one: the subject if that is a ball, or else the only ball of
/// a take for which neither a subject nor events are given.
std::optional<std::size_t> ball_of(const Take& take, std::optional<std::size_t> subject, bool has_events);

/// The pans and zooms that follow the play from `eye`, over a span of the take.
SetUp cover_play(const Production& production, std::size_t ball, const Pitch& pitch, const dvec3& eye, double from,
                 double to);

}  // namespace auteur
