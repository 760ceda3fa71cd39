#include "auteur/editor.hpp"

#include "edit/cutting_room.hpp"
#include "geometry/refusal.hpp"
#include "settings/table.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double margin = 8;  // s of the take that are kept each side of the span, for what leads up to it and follows.

Production production_of(const Take& take, const EditRequest& request, const Style& style) {
  Production production(take, request, style);
  production.events = take.events();
  production.beats = take.beats();
  return production;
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

  const Take take;
  CuttingRoom room;
  MeteredLevel level;
  double progress = 0;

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
  Status status = check_style(style);
  if (status) status = check(style.lens);
  if (!status) return error = status.message, status;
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

bool Editor::finished() const { return !impl_ || impl_->room.finished(); }
double Editor::progress() const { return impl_ ? impl_->progress : 0; }
std::int64_t Editor::queries() const { return impl_ ? impl_->level.spent() : 0; }
Edit Editor::edit() const { return impl_ ? impl_->room.edit() : Edit{}; }

const Take& Editor::take() const {
  static const Take nothing;
  return impl_ ? impl_->take : nothing;
}

}  // namespace auteur
