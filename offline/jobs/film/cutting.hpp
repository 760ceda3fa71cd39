// The library's editor, run to its end on every core, against a scene whose obstacles may move.
#pragma once
#include "edit/cutting_room.hpp"
#include "edit/trials.hpp"
#include "files/moving_set.hpp"
#include "jobs/film/timeline.hpp"

namespace auteur {

/// Each of the scene's own cameras over these frames, parted at its cuts.
std::vector<SetUp> scene_cameras(const Scene& scene, double fps, FrameSpan frames);

/// Does a revision's work on so many threads. The world and the set, which may be null, must outlive the crew.
Crew crew_for(const World& world, const MovingSet* set, unsigned threads);

/// Runs an open cutting room on so many threads (0: one for each core), and returns the rushes that behaviours and pins
/// filmed. `set`, whose world it is, may be null. The film does not depend on the number of threads.
std::vector<Strip> run_to_the_end(CuttingRoom& room, const World& world, const MovingSet* set, unsigned threads);

}  // namespace auteur
