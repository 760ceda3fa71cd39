#include "jobs/captions.hpp"

#include <algorithm>

#include "files/moving_set.hpp"
#include "geometry/projection.hpp"
#include "preview/text.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double reading_time = 1;  // s for which even an instant's event is named.
constexpr int lines_a_picture = 15;

bool is_in_sight(const World& world, const Body& body, const Frame& frame, double aspect) {
  const Projection projection(frame.pose, {frame.fov_y, aspect});
  return std::ranges::any_of(std::array{head_of(body), point_on(body, chest_level)}, [&](const dvec3& point) {
    return projection.contains(point) && !world.blocked(frame.pose.position, to_plain(point), blocks_view);
  });
}

bool shows(const Event& event, const World& world, const TakePlayer& player, const Frame& frame, double aspect) {
  for (std::size_t actor = 0; actor < player.take().actors().size(); ++actor) {
    const ActorId id = player.id(actor);
    if (id != event.subject && std::ranges::count(event.targets, id) == 0) continue;
    const auto presence = player.take().at(actor, frame.time);
    if (presence && is_in_sight(world, presence->body, frame, aspect)) return true;
  }
  return false;
}

}  // namespace

Captions event_captions(std::vector<Event> events, const Scene& scene, const TakePlayer& player, const Run& run,
                        double aspect) {
  const auto set = std::make_shared<MovingSet>(scene);
  return [events = std::move(events), set, &player, &run, aspect](std::size_t index) {
    const Explanation* why = explanation_at(run.explanations, index);
    std::string cited = why != nullptr ? why->event : "";
    if (events.empty()) return cited;
    const Frame& frame = run.track[index];
    const double now = frame.time + Take::time_tolerance;
    set->move_to(frame.time);
    std::string caption;
    std::tuple best{false, false, -1.0};
    for (const Event& event : events) {
      if (now < event.start || now > std::max(event.end, event.start + reading_time)) continue;
      std::string words = words_for(event, player.stage());
      const std::tuple claim{now <= event.end, words == cited, event.importance};
      if (claim < best || !shows(event, set->world(), player, frame, aspect)) continue;
      best = claim;
      caption = std::move(words);
    }
    return caption;
  };
}

void draw_caption(Image& image, std::string_view text) {
  if (text.empty()) return;
  const auto [width, height] = image.size;
  const int scale = std::max(1, std::min(width, height) / (lines_a_picture * line_height));
  const int margin = line_height * scale;
  const std::string line = shortened(text, scale, width - 2 * margin);
  draw_label(image, line, (width - text_width(line, scale) - margin / 2) / 2, height - 2 * margin, scale);
}

}  // namespace auteur
