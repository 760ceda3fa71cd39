// What a finished film shows, as Picture measures it. Every report, summary and label takes its facts from here.
#pragma once
#include <optional>

#include "files/cut_list.hpp"
#include "jobs/run.hpp"
#include "picture/sizes.hpp"

namespace auteur {

/// An actor whom a viewer makes out, in a frame or over a shot.
struct SeenActor {
  std::size_t actor = 0;  ///< Its index in the take.
  ShotSize size = ShotSize::els;
  double height = 0;  ///< Its height over the frame's. Over a shot, this and the size are medians.
  double time = 1;    ///< The share of the shot for which it is seen.
};

/// A mean that may have nothing in it yet.
struct Mean {
  void add(double value, double weight) { sum += value * weight, weights += weight; }
  [[nodiscard]] std::optional<double> mean() const { return weights > 0 ? std::optional(sum / weights) : std::nullopt; }

  double sum = 0, weights = 0;
};

struct ScreenedShot {
  Clip clip;
  std::vector<SeenActor> seen{};  ///< Whoever takes most of the screen over the shot comes first.
  std::string label{};            ///< Such as "red attack someone, MS on red".
  Mean shown{};                   ///< As Screening::shown.
  Mean subject_in_view{};         ///< As Screening::subject_in_view.
};

class Screening {
 public:
  /// Looks at about ten frames a second. The events are of the player's actors. `set`, whose world it is, is moved to
  /// the time of each frame. All but the events must outlive the screening.
  Screening(const Run& run, const TakePlayer& player, std::vector<Event> events, const World& world, double fps,
            double aspect, MovingSet* set = nullptr);

  [[nodiscard]] const Track& track() const { return run_.track; }
  [[nodiscard]] const TakePlayer& player() const { return player_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// One for each stretch from a cut to the next.
  [[nodiscard]] const std::vector<ScreenedShot>& shots() const { return shots_; }

  /// While events are under way: the importance of the top one whose subject is seen, as a share of the top one's.
  [[nodiscard]] Mean shown() const { return total(&ScreenedShot::shown); }
  /// The share of an event's frames in which its subject is seen, by its index. An event that is left out has none.
  [[nodiscard]] std::optional<double> shown(std::size_t event) const { return events_shown_[event].mean(); }
  /// The share in view of the actor that each shot was set on. It counts only while that actor is on stage.
  [[nodiscard]] Mean subject_in_view() const { return total(&ScreenedShot::subject_in_view); }
  /// The median height of the largest actor who is seen, and the share of the film in which nobody is.
  [[nodiscard]] std::pair<double, double> median_height_and_emptiness() const;

  /// Names a shot in a cut list, after its number. It is empty unless the director gave a reason for the shot.
  [[nodiscard]] std::string clip_name(std::size_t shot) const;
  /// Up to three short lines for the still of a frame: who is seen, the event and the set-up, and the runners-up.
  [[nodiscard]] std::string still_caption(std::size_t frame) const;
  /// Of the events under way with someone in sight: the one that the director cut to, or else the most important.
  [[nodiscard]] std::string video_caption(std::size_t frame) const;

 private:
  struct Glimpse {
    std::size_t frame = 0;
    std::vector<SeenActor> seen{};  // The largest comes first.
    std::optional<double> subject_in_view{};
  };

  [[nodiscard]] Glimpse look_at(std::size_t frame) const;
  void screen(ScreenedShot& shot);
  void count_events(std::span<const std::size_t> events, const Glimpse& glimpse, double frames, ScreenedShot& shot);
  [[nodiscard]] Mean total(Mean ScreenedShot::* part) const;
  [[nodiscard]] std::string label_of(const ScreenedShot& shot) const;
  [[nodiscard]] std::string event_at(std::size_t frame, std::span<const SeenActor> seen) const;
  [[nodiscard]] std::string words_seen(const Event& event, std::span<const SeenActor> seen) const;
  [[nodiscard]] std::string sizes_of(std::span<const SeenActor> seen) const;

  const Run& run_;
  const TakePlayer& player_;
  std::vector<Event> events_;
  const World& world_;
  double fps_, aspect_;
  MovingSet* set_;
  std::vector<ScreenedShot> shots_;
  std::vector<Glimpse> glimpses_;  // In order of frame.
  std::vector<Mean> events_shown_;
};

}  // namespace auteur
