#include "level/scenery.hpp"

#include <stdexcept>

namespace soak {
namespace {

// This margin, in metres, keeps rounding from hiding a block that a segment only touches.
constexpr double touching = 1e-9;

void put_on(const Placement& mover, Block& block) {
  block.placed = mover;
  if (block.local.yaw != 0) block.placed = {{}, mover.yaw + block.local.yaw};
  block.placed.origin = mover.to_world(block.local.origin);
  const double sine = std::abs(block.placed.sine), cosine = std::abs(block.placed.cosine);
  block.reach = {cosine * block.half.x + sine * block.half.z, block.half.y,
                 sine * block.half.x + cosine * block.half.z};
}

}  // namespace

int Scenery::add_mover(const char* name, const Placement& placement) {
  movers_.push_back({name, placement, placement});
  return static_cast<int>(movers_.size()) - 1;
}

void Scenery::add(const char* name, const Vec3& centre, const Vec3& half, double yaw, int mover) {
  const int index = static_cast<int>(blocks_.size());
  if (index == max_blocks) throw std::length_error("the level has too many blocks");
  blocks_.push_back({name, half, {centre, yaw}, mover});
  put_on(movers_[mover].now, blocks_.back());
  const bool moves = mover != ground;
  if (moves) moving_.push_back(index);

  const Vec3 low = centre - blocks_.back().reach, high = centre + blocks_.back().reach;
  const std::uint64_t bit = std::uint64_t{1} << (index % 64);
  for (int each = 0; each < strip_count; ++each) {
    if (moves || strip(low.x) <= each) strips_[each].starts_x[index / 64] |= bit;
    if (moves || strip(high.x) >= each) strips_[each].ends_x[index / 64] |= bit;
    if (moves || strip(low.z) <= each) strips_[each].starts_z[index / 64] |= bit;
    if (moves || strip(high.z) >= each) strips_[each].ends_z[index / 64] |= bit;
  }
}

void Scenery::move(int mover, const Placement& placement) {
  movers_[mover].now = placement;
  for (const int index : moving_) {
    if (blocks_[index].mover == mover) put_on(placement, blocks_[index]);
  }
}

void Scenery::jump(int mover, const Placement& placement) {
  move(mover, placement);
  movers_[mover].before = placement;
}

void Scenery::begin_frame() {
  for (Mover& mover : movers_) mover.before = mover.now;
  queries_ = 0;
}

bool Scenery::has_room(const Vec3& point, double margin) const {
  return !any_near(point, point, margin, [&](int index) {
    return signed_distance(blocks_[index].half, blocks_[index].placed.to_local(point)) <= margin;
  });
}

bool Scenery::clear_line(const Vec3& from, const Vec3& to) const {
  return !any_near(from, to, touching, [&](int index) {
    const Block& block = blocks_[index];
    return first_contact(block.half, block.placed.to_local(from), block.placed.to_local(to)).has_value();
  });
}

bool Scenery::blocked(const Vec3& from, const Vec3& to, auteur::Mask /*mask*/) const {
  ++queries_;
  return !clear_line(from, to);
}

std::optional<auteur::Hit> Scenery::raycast(const Vec3& from, const Vec3& direction, double length,
                                            auteur::Mask /*mask*/) const {
  ++queries_;
  const Vec3 to = from + direction * length;
  std::optional<auteur::Hit> hit;
  any_near(from, to, touching, [&](int index) {
    const Block& block = blocks_[index];
    const auto contact = first_contact(block.half, block.placed.to_local(from), block.placed.to_local(to));
    if (contact && (!hit || contact->share * length < hit->distance))
      hit = {contact->share * length, block.placed.turned(contact->normal), static_cast<auteur::ObjectId>(index)};
    return false;
  });
  return hit;
}

bool Scenery::overlaps(const Vec3& centre, double radius, auteur::Mask /*mask*/) const {
  ++queries_;
  return any_near(centre, centre, radius, [&](int index) {
    return std::abs(signed_distance(blocks_[index].half, blocks_[index].placed.to_local(centre))) <= radius;
  });
}

}  // namespace soak
