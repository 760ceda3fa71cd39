#include <cmath>

#include "capi/values.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

bool all_finite(const auteur_vec3& v) { return std::isfinite(v.x + v.y + v.z); }

}  // namespace

auteur_status capi::read_convex(const auteur_convex* given, Convex& shape) {
  if (given == nullptr) return ok;
  const auto read = [&](const auteur_convex& in) {
    if (in.points == nullptr && in.point_count > 0) return null_pointer;
    if (in.point_count > most_points) return refuse("a convex shape has at most 1,048,576 points");
    if (!all_finite(in.offset)) return refuse("a convex shape's offset must be finite");
    const Status status = shape.set({reinterpret_cast<const Vec3*>(in.points), in.point_count}, in.radius);
    shape = shape.moved(from_c(in.offset));
    return to_c(status);
  };
  return with(read, given);
}

auteur_convex capi::c_convex(const Convex& shape) {
  const auto* points = reinterpret_cast<const auteur_vec3*>(shape.points().data());
  return {sizeof(auteur_convex), 0, points, shape.points().size(), shape.radius(), to_c(shape.offset())};
}

auteur_status auteur_convex_default(auteur_convex* convex, size_t size) {
  return fill_default(convex, size, c_convex({}));
}

auteur_status auteur_convex_nearest(const auteur_convex* convex, const auteur_vec3* place, auteur_vec3* nearest) {
  const auto find = [&](const auteur_convex& given, const auteur_vec3& from, auteur_vec3& out) {
    Convex shape;
    const auteur_status status = all_finite(from) ? read_convex(&given, shape) : refuse("the place must be finite");
    if (status.code == AUTEUR_OK) out = to_c(shape.nearest(from_c(from)));
    return status;
  };
  return with(find, convex, place, nearest);
}
