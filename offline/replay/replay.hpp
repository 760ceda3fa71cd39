// A recorded game, filmed by many cameras and cut (Galvane et al. 2014).
#pragma once
#include "replay/reel.hpp"
#include "replay/rush.hpp"

namespace auteur {

/// A stretch of one rush, in seconds of the take.
struct Strip {
  Rush::Kind kind = Rush::Kind::stand;
  std::string camera;
  std::size_t subject = 0;
  double start = 0, end = 0;
};

struct EditedShot {
  Strip strip;
  std::size_t frame = 0;  ///< Its first, as an index into the film.
  double size = 0;        ///< Of its main actor, half way through: the body's height over the frame's.
  double shown = 0;       ///< The share of what mattered that it shows.
};

struct EditedFilm {
  std::vector<Exposed> frames;
  std::vector<EditedShot> shots;
  std::vector<Strip> sentence_rushes;  ///< All that behaviours and pins filmed, whether used or not.
  std::size_t rushes = 0;              ///< Stands included.
};

/// Films and cuts the spans, which are in order, on so many threads (0: one for each core). The film does not depend on
/// how many. Throws InputError if there is nobody to film, or nowhere safe to film from.
EditedFilm make_replay(const Production& production, const std::vector<FrameSpan>& spans, unsigned threads = 0);

}  // namespace auteur
