#pragma once
#include "replay/reel.hpp"

namespace auteur {

/// The best `seconds` of a span, as clips of about two shots each, in order. Clips that touch are joined,
/// and those of an empty stage are left out.
std::vector<FrameSpan> highlights_of(const Production& production, FrameSpan span, double seconds);

}  // namespace auteur
