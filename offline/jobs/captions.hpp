// Words on a video, for the event that each frame shows.
#pragma once
#include "jobs/run.hpp"
#include "preview/contact_sheet.hpp"

namespace auteur {

/// Of the events under way with someone in sight: the one that the director cut to, or else the most important.
/// Without events, whatever the director says that it is showing. `player` and `run` must outlive the result.
Captions event_captions(std::vector<Event> events, const Scene& scene, const TakePlayer& player, const Run& run,
                        double aspect);

/// Centred at the foot of the picture. Empty text draws nothing.
void draw_caption(Image& image, std::string_view text);

}  // namespace auteur
