#include "settings/restyling.hpp"

#include "geometry/damping.hpp"

namespace auteur {

void restyle(Lens& lens, Lens& styled, const Lens& wanted) {
  for (const SettingRow& row : rows_of("lens")) {
    if (row.get(&wanted) != row.get(&styled)) row.set(&lens, row.get(&wanted));
  }
  styled = wanted;
}

bool SettingSprings::approach(void* now, const void* wanted, double settle_time, double dt) {
  bool arrived = true;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const SettingRow& row = rows_[i];
    const double target = row.get(wanted);
    Spring spring{row.setting.type == Setting::Type::number ? row.get(now) : target, rates_.at(i)};
    if (row.wraps) spring.value = target + std::remainder(spring.value - target, 360);
    spring.approach(target, frequency_for(settle_time), dt);
    row.set(now, row.wraps ? spring.value : std::clamp(spring.value, row.setting.min, row.setting.max));
    rates_.at(i) = spring.rate;
    arrived = arrived && spring.value == target && spring.rate == 0;
  }
  return arrived;
}

}  // namespace auteur
