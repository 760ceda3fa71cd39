using System;
using System.Linq;
using System.Reflection;
using Auteur;

static class SettingTests {
  // A value that is not the default, and that keeps each least below its greatest.
  static double Other(Setting row) {
    if (row.Type != SettingType.Number) return (row.DefaultValue + 1) % (row.Max + 1);
    double step = Math.Min(0.125, (row.Max - row.Min) / 16);
    return row.DefaultValue + (row.DefaultValue + step <= row.Max ? step : -step);
  }

  public static void EveryRowIsAPropertyAndSurvivesToml() {
    Expect.That(Setting.All.Any(), "there are settings");
    foreach (Setting row in Setting.All) {
      string name = row.Name.Replace(".", "").Replace("_", "");
      PropertyInfo property = typeof(Style).GetProperties().Single(each => each.Name.ToLowerInvariant() == name);
      Expect.That(row.Description.EndsWith("."), $"{row.Name} has a description");
      Style style = new Style(), read = new Style();
      Expect.Equal(row.DefaultValue, Convert.ToDouble(property.GetValue(style)));
      Type type = property.PropertyType;
      object value = type.IsEnum ? Enum.ToObject(type, (int)Other(row)) : Convert.ChangeType(Other(row), type);
      property.SetValue(style, value);
      read.Read(style.Write());
      Expect.Equal(Other(row), read.GetSetting(row.Name));
      Expect.Throws<BadValueException>(() => style.SetSetting(row.Name, row.Min - 1), $"{row.Name} must be");
      Expect.Equal(Other(row), style.GetSetting(row.Name));
    }
  }

  public static void ARefusalGivesTheRangeOrTheNameThatWasMeant() {
    var style = new Style { OrbitInherit = OrbitInherit.Any };
    Expect.Throws<BadValueException>(() => style.OrbitDistance = 1e9, "from 0.1 to 1000 m");
    Expect.Throws<BadValueException>(() => style.GetSetting("orbit.distanse"), "orbit.distance");
    Expect.Throws<BadValueException>(() => style.SetChoice("orbit.inherit", "all"), "none");
    Expect.Equal("any", Setting.Find("orbit.inherit").Value.Choices[(int)style.OrbitInherit]);
    Expect.That(Setting.Find("orbit") == null && style.OrbitDistance == 4, "nothing changed");
  }

  public static void AnimatingASettingMovesTheCameraAndMakesNoGarbage() {
    var yard = new Yard();
    var orbit = new OrbitDirector(yard.Ann);
    var style = new Style();
    Func<long> animate = () => {
      long before = GC.GetAllocatedBytesForCurrentThread();
      for (int frame = 1; frame <= 120; ++frame) {
        style.OrbitDistance = 4 + frame / 40.0;
        orbit.SetStyle(style);
        yard.Film(orbit);
      }
      return GC.GetAllocatedBytesForCurrentThread() - before;
    };
    animate();
    Expect.Equal(0, animate());
    yard.Film(orbit, 180);
    Expect.Near(7, orbit.GetDistance(yard.Stage), 0.01);
  }
}
