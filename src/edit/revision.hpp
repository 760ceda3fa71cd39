// Changing a film that is already cut, as little as will do what is asked.
#pragma once
#include <map>

#include "edit/cutting_room.hpp"
#include "edit/note.hpp"
#include "edit/trials.hpp"

namespace auteur {

/// Refuses an edit that is unsound, or that is of another scene: one with another level, other actors or other times.
Status check_belongs(const Edit& edit, const Take& take, const EditRequest& request, std::string& error);

/// After a call is refused, the revision is of no further use.
class Revision {
 public:
  /// The room has finished, and must outlive the revision. The edit is its own, or has passed `check_belongs`.
  Revision(CuttingRoom& room, Crew crew, Edit edit);
  Revision(const Revision&) = delete;
  Revision& operator=(const Revision&) = delete;
  ~Revision();

  /// Makes a kept edit ready to play: films what its text leaves out, and frames it for this take and this aspect.
  Status take_up(std::string& error);
  /// Carries out notes in order. Every number is that of a shot before the first of them.
  Status notes(const std::vector<std::string>& texts, std::string& error);
  Status recut(double from, double to, std::string& error);

  /// Returns a shot, and then the same shot with each of its runners-up.
  std::vector<EditedShot> alternatives(std::size_t index);
  [[nodiscard]] const Edit& edit() const { return edit_; }
  /// What has been done, as a sentence on each line.
  [[nodiscard]] const std::string& remarks() const { return remarks_; }

 private:
  // Returns what it costs to use a set-up, or nothing if it will not do.
  using Taste = std::function<std::optional<double>(const Trial&)>;

  // One shot of a part of the film that is being replaced.
  struct Slot {
    EditedShot shot;              // It has its new span.
    bool is_touched = false;      // Whether its span or its set-up is new.
    bool has_grown = false;       // Whether its set-up must be fitted to the span, and proved again.
    double unseen = 0;            // If so, the seconds for which its subject was out of sight before.
    Taste taste{};                // If there is one, the shot's own set-up competes with the others.
    std::vector<SetUp> offers{};  // Set-ups to try before any are scouted.
  };
  struct Choice {
    Trial trial;
    double cost = 0;
    bool is_own = false;
  };

  // Choosing set-ups, in revision.cpp.
  Trials& trials_for(const EditedShot& shot);
  Trial view(const EditedShot& shot) { return trials_for(shot).view(shot.set_up); }
  std::vector<SetUp> stand_ins_for(const Slot& slot);
  std::vector<Choice> choices_for(const Slot& slot, bool searches);
  std::vector<Choice> cheapest(const std::vector<Slot>& slots, bool searches, double& cost);
  bool replace(std::size_t first, std::size_t count, std::vector<Slot> slots);
  void adopt(Slot& slot, const Choice& choice);
  void report_flaws(std::size_t index, const Trial& trial);
  void report_cut(std::size_t into);
  [[nodiscard]] std::string title(std::size_t index) const;
  [[nodiscard]] bool follows_on(std::size_t index) const;
  void remark(const std::string& sentence) { remarks_ += sentence + "\n"; }

  // Notes, in notes.cpp. Each returns why it cannot be done, or nothing.
  std::string carry_out(const Note& note, std::size_t index);
  std::string change(std::size_t index, Slot slot, const std::string& done, const std::string& otherwise);
  std::string resize(std::size_t index, bool closer);
  std::string take_another(std::size_t index, std::size_t runner_up);
  std::string use(std::size_t index, SetUp set_up);
  void retime(Slot& slot, double from, double to);
  std::string lengthen(std::size_t index, double seconds);
  std::string join(std::size_t index);

  // Kept edits, in take_up.cpp.
  void trim_to_take();
  void widen(EditedShot& shot);
  void place_again(std::size_t index, Trial own, const std::string& lead, bool has_moved);
  void frame_again(std::size_t index, bool has_moved, bool is_reshaped);
  std::size_t cut_again(std::size_t first, std::size_t end);

  CuttingRoom& room_;
  Production& production_;  // It has the edit's seed while the revision lasts.
  const std::uint64_t recut_seed_;
  Crew crew_;
  Edit edit_;
  std::string remarks_;
  std::map<std::pair<double, double>, Trials> trials_;
};

/// Seconds, as a remark gives them.
std::string seconds_text(double seconds);

}  // namespace auteur
