#include "auteur/editor.hpp"

#include "edit/cutting_room.hpp"
#include "edit/revision.hpp"
#include "geometry/refusal.hpp"
#include "settings/table.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double margin = 8;  // s of the take that are kept each side of the span, for what leads up to it and follows.
constexpr const char* no_film = "the editor has no film; call begin or resume first";

Production production_of(const Take& take, const EditRequest& request, const Style& style) {
  Production production(take, request, style);
  production.events = take.events();
  production.beats = take.beats();
  return production;
}

// A game's World with no budget, for work that is done in one call.
class WholeLevel final : public Level {
 public:
  WholeLevel(const World& world, const Bridge& bridge)
      : bridged_(world, bridge), world_(bridge.is_plain() ? world : bridged_) {}
  [[nodiscard]] const World& at(double /*time*/) const override { return world_; }

 private:
  BridgedWorld bridged_;
  const World& world_;
};

Crew crew_for(const World& world, const Take& take) {
  return {[&](double, double) { return std::make_unique<WholeLevel>(world, bridge_of(take)); },
          [](std::vector<Task>& tasks, const Level& level) {
            for (const Task& task : tasks) finish(task, level);
          }};
}

Status check_for_editing(const Style& style, std::string& error) {
  Status status = check_style(style);
  if (status) status = check(style.lens);
  if (!status) error = status.message;
  return status;
}

}  // namespace

// Runs the cutting room's tasks in order, within the budgets of one call and of the whole job.
class Editor::Impl {
 public:
  Impl(Take excerpt, const EditRequest& request, const Style& style)
      : take(std::move(excerpt)), room(production_of(take, request, style)) {}

  void advance(const World& world, int budget) {
    const std::int64_t call_end = level.spent() + budget;
    while (!room.finished()) {
      CuttingRoom::Round& round = room.round();
      const std::int64_t limit =
          room.production().request.max_queries.value_or(std::numeric_limits<std::int64_t>::max() / 2);
      const auto round_end =
          round_start_ + static_cast<std::int64_t>(static_cast<double>(limit - round_start_) * round.share);
      if (next_task_ < round.tasks.size()) {
        level.open(world, std::min(call_end, round_end) - level.spent());
        const bool is_done = round.tasks[next_task_](level);
        if (level.ran_out() && call_end < round_end) return;
        next_task_ = level.ran_out() ? round.tasks.size() : next_task_ + (is_done ? 1 : 0);
        level.next_piece();
        const double by_tasks = static_cast<double>(next_task_) / static_cast<double>(round.tasks.size());
        const double by_queries =
            static_cast<double>(level.spent() - round_start_) / static_cast<double>(round_end - round_start_ + 1);
        progress = round_progress_ + (1 - round_progress_) * round.share * std::max(by_tasks, by_queries);
        continue;
      }
      round_progress_ = progress, round_start_ = level.spent(), next_task_ = 0;
      room.end_round();
    }
    progress = 1;
  }

  /// Makes one change to the film, which is kept only if it succeeds.
  Status revise(const World& world, std::string& error, const std::function<Status(Revision&)>& change) {
    if (!room.finished()) {
      error = "the film is not cut yet; call advance until the editor has finished";
      return {Status::Code::failed, "the editor has not finished"};
    }
    Revision revision(room, crew_for(world, take), revised ? *revised : room.edit());
    const Status status = change(revision);
    if (status) revised = revision.edit(), remarks = revision.remarks();
    return status;
  }

  const Take take;
  CuttingRoom room;
  MeteredLevel level;
  double progress = 0;
  std::optional<Edit> revised;
  std::string remarks;

 private:
  std::size_t next_task_ = 0;
  std::int64_t round_start_ = 0;  // The queries spent, and the progress made, before this round.
  double round_progress_ = 0;
};

Editor::Editor() = default;
Editor::Editor(Editor&&) noexcept = default;
Editor& Editor::operator=(Editor&&) noexcept = default;
Editor::~Editor() = default;

Status Editor::begin(const Take& take, const EditRequest& request, const Style& style, std::string& error) {
  Status status = check_for_editing(style, error);
  if (!status) return status;
  // A span that misses the take is left for the cutting room to refuse, which it does by the whole take's times.
  const double from = request.from.value_or(take.start()), to = request.to.value_or(take.duration());
  const bool overlaps = from <= to && from <= take.duration() && to >= take.start();
  auto impl = std::make_unique<Impl>(overlaps ? take.excerpt(from - margin, to + margin) : take, request, style);
  status = impl->room.open(error);
  if (status) impl_ = std::move(impl);
  return status;
}

Status Editor::advance(const World& world, int budget) {
  if (budget < min_budget) return bad_value("an editor's budget must be 256 queries or more");
  if (!impl_) return {Status::Code::failed, "the editor has no job; call begin first"};
  const Bridge& bridge = bridge_of(impl_->take);
  const BridgedWorld bridged(world, bridge);
  impl_->advance(bridge.is_plain() ? world : bridged, budget);
  return {};
}

Status Editor::resume(const World& world, const Take& take, const Edit& edit, const EditRequest& request,
                      const Style& style, std::string& error) {
  Status status = check_for_editing(style, error);
  if (status) status = check_belongs(edit, take, request, error);
  if (!status) return status;
  EditRequest asked = request;
  asked.from = std::min(std::ranges::min(edit.shots, {}, &EditedShot::from).from, request.from.value_or(HUGE_VAL));
  asked.to = std::max(std::ranges::max(edit.shots, {}, &EditedShot::to).to - 1 / edit.frame_rate,
                      request.to.value_or(*asked.from));
  asked.frame_rate = edit.frame_rate;
  auto impl = std::make_unique<Impl>(take.excerpt(*asked.from - margin, *asked.to + margin), asked, style);
  impl->revised = edit, impl->progress = 1;
  if (status = impl->room.open(error, true); !status) return status;
  const Crew crew = crew_for(world, impl->take);
  for (CuttingRoom& room = impl->room; !room.finished(); room.end_round())
    crew.run(room.round().tasks, *crew.level(room.round().from, room.round().to));
  status = impl->revise(world, error, [&](Revision& revision) { return revision.take_up(error); });
  if (status) impl_ = std::move(impl);
  return status;
}

Status Editor::note(const World& world, std::string_view note, std::string& error) {
  if (!impl_) return error = no_film, Status{Status::Code::failed, no_film};
  return impl_->revise(world, error, [&](Revision& revision) { return revision.notes({std::string(note)}, error); });
}

Status Editor::recut(const World& world, double from, double to, std::string& error) {
  if (!impl_) return error = no_film, Status{Status::Code::failed, no_film};
  return impl_->revise(world, error, [&](Revision& revision) { return revision.recut(from, to, error); });
}

const std::string& Editor::remarks() const {
  static const std::string none;
  return impl_ ? impl_->remarks : none;
}

bool Editor::finished() const { return !impl_ || impl_->room.finished(); }
double Editor::progress() const { return impl_ ? impl_->progress : 0; }
std::int64_t Editor::queries() const { return impl_ ? impl_->level.spent() : 0; }
Edit Editor::edit() const { return !impl_ ? Edit{} : impl_->revised ? *impl_->revised : impl_->room.edit(); }

const Take& Editor::take() const {
  static const Take nothing;
  return impl_ ? impl_->take : nothing;
}

}  // namespace auteur
