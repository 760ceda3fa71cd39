#pragma once
#include "auteur/editor.hpp"
#include "grammar/library.hpp"
#include "stage/frame_span.hpp"
#include "story/plot.hpp"
#include "style/replay_style.hpp"

namespace auteur {

/// All that a film is made from.
struct Production {
  /// The take must outlive it.
  Production(const Take& recorded, const EditRequest& asked, const Style& styled)
      : take(recorded),
        request(asked),
        style(styled),
        library(style.live.library ? style.live.library : ShotLibrary::standard()) {}

  [[nodiscard]] double time_of(std::ptrdiff_t frame) const { return static_cast<double>(frame) / request.frame_rate; }
  [[nodiscard]] std::ptrdiff_t frames_in(double seconds) const { return std::llround(seconds * request.frame_rate); }
  /// The frames in one step of the editor, which is about a tenth of a second.
  [[nodiscard]] std::ptrdiff_t stride() const { return std::max<std::ptrdiff_t>(frames_in(0.1), 1); }

  /// An event's scenery and manner.
  [[nodiscard]] Beat beat_of(const Event& event) const {
    Beat beat;
    characterise(beat, event.action, event.manner, library->actions);
    return beat;
  }

  /// The share of an event's importance that counts in this film, which may be about a player or a few moments.
  [[nodiscard]] float concern_for(const Event& event) const;

  const Take& take;
  EditRequest request;
  Style style;
  std::shared_ptr<const ShotLibrary> library;
  std::vector<Event> events;  ///< They are as Take::events gives them. With none, they are inferred.
  std::vector<std::string> beats;
  std::string style_name = "the style";  ///< For messages.

  // A CuttingRoom works out the rest.
  FrameSpan frames;                   ///< Those that the request asks for.
  std::optional<std::size_t> player;  ///< The request's subject, as an index into the take.
  ReplayStyle replay;
  std::optional<Plot> plot;
  std::vector<const Event*> featured;  ///< The decisive events that highlights are built round, if they are asked for.
  Take steady_take;                    ///< The take, denoised.
};

}  // namespace auteur
