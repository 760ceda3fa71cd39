// Holds the binding to the C headers, independently of the generator. Names and types are read from their text, and the
// C compiler checks the numbers.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Auteur;

static class HeaderTests {
  const BindingFlags Fields = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
  const string Callback = @"(\w+) \(\*(?:auteur_)?(\w+?)(?:_callback)?\)\((.*?)\)";

  static readonly Assembly Binding = typeof(Stage).Assembly;
  static readonly string Header = Regex.Replace(
      File.ReadAllText("include/auteur/auteur.h") + File.ReadAllText("include/auteur/auteur_embree.h"),
      @"(?s) ?/\*.*?\*/|(?-s:#.*)", "");

  static readonly Dictionary<string, Type> Plain = new Dictionary<string, Type> {
    ["void"] = typeof(void), ["char"] = typeof(byte), ["float"] = typeof(float), ["double"] = typeof(double),
    ["int32_t"] = typeof(int), ["uint32_t"] = typeof(uint), ["uint64_t"] = typeof(ulong), ["size_t"] = typeof(UIntPtr),
    ["auteur_actor_id"] = typeof(ulong), ["auteur_event_id"] = typeof(ulong), ["auteur_hint_id"] = typeof(ulong),
    ["auteur_vec3"] = typeof(Vec3), ["auteur_box"] = typeof(Box), ["auteur_line_callback"] = typeof(IntPtr),
  };

  static readonly Dictionary<string, string> Prefixes = new Dictionary<string, string> {
    ["StatusCode"] = "", ["Mask"] = "", ["AuteurEngine"] = "AXES_", ["ActionKind"] = "ACTION_", ["GoalKind"] = "GOAL_",
    ["VantageFrom"] = "FROM_", ["AuteurSide"] = "SIDE_", ["BlendCurve"] = "CURVE_", ["SettingType"] = "SETTING_",
    ["BodyKind"] = "BODY_", ["MountKind"] = "MOUNT_",
  };

  static IEnumerable<string[]> Find(string pattern) => Regex.Matches(Header, pattern, RegexOptions.Singleline)
      .Cast<Match>().Select(match => match.Groups.Cast<Group>().Skip(1).Select(group => group.Value).ToArray());

  static string Shout(string name) => Regex.Replace(name, "(?<=.)(?=[A-Z])", "_").ToUpperInvariant();

  static Type TypeOf(string name) {
    name = Find($@"typedef (u?int\d+_t) {name};").Select(each => each[0]).FirstOrDefault() ?? name;
    return Plain.ContainsKey(name) ? Plain[name] : Binding.GetType("Auteur." + name);
  }

  static bool Fits(string declared, Type type) {
    declared = declared.Replace("const ", "").Trim();
    if (!declared.EndsWith("*")) return TypeOf(declared) == type;
    string target = declared.Substring(0, declared.Length - 1);
    if (type.HasElementType) return Fits(target, type.GetElementType());
    return type == typeof(IntPtr) && (target == "void" || target == "char" || TypeOf(target) == null);
  }

  static void ExpectSignature(string[] function, MethodInfo method) {
    var declared = function[2].Split(',').Where(each => each != "void")
        .Select(each => Regex.Replace(each, @"\w+$", ""));
    var types = method.GetParameters().Select(each => each.ParameterType);
    Expect.That(Fits(function[0], method.ReturnType) && declared.Count() == types.Count() &&
                declared.Zip(types, Fits).All(fits => fits), $"{function[1]} has the header's types");
  }

  static void ExpectSame(IEnumerable<string> header, IEnumerable<string> binding) =>
      Expect.Equal("", string.Join(" ", header.Except(binding).Concat(binding.Except(header))));

  static void ExpectInC(IEnumerable<string> claims) {
    var start = new ProcessStartInfo("cc", "-fsyntax-only -Iinclude -include auteur/auteur_embree.h -x c -") {
      UseShellExecute = false, RedirectStandardInput = true
    };
    using (var compiler = Process.Start(start)) {
      foreach (string claim in claims) compiler.StandardInput.WriteLine($"_Static_assert({claim}, \"{claim}\");");
      compiler.StandardInput.Close();
      compiler.WaitForExit();
      Expect.Equal(0, compiler.ExitCode);
    }
  }

  public static void EveryFunctionIsDeclaredAsInTheHeaderAndUsed() {
    var methods = TypeOf("Native").GetMethods(BindingFlags.Public | BindingFlags.Static)
        .ToDictionary(each => each.Name);
    var functions = Find(@"AUTEUR_API ([\w *]+?) (auteur_\w+)\((.*?)\);").ToList();
    ExpectSame(Find(@"(auteur_\w+)\(").Select(each => each[0]), methods.Keys);
    Expect.Equal(methods.Count, functions.Count);
    string sources = string.Concat(Directory.GetFiles("bindings/csharp/src").Select(File.ReadAllText)) +
                     File.ReadAllText("build/csharp/Generated.cs");
    foreach (string[] function in functions) {
      ExpectSignature(function, methods[function[1]]);
      // The structs of callbacks have no defaults but null, and a shot's counts each have a call of their own.
      if (Regex.IsMatch(function[1], "_(world|custom)_def_default|_get_counts")) continue;
      Expect.That(Regex.IsMatch(sources, $@"Native\.{function[1]}\b"), $"the binding calls {function[1]}");
    }
  }

  public static void EveryCallbackIsAsInTheHeaderAndFitForAheadOfTimeCompiling() {
    var methods = TypeOf("Callbacks").GetMethods(BindingFlags.NonPublic | BindingFlags.Static)
        .Where(each => each.CustomAttributes.Any(mark => mark.AttributeType.Name == "MonoPInvokeCallbackAttribute"))
        .ToDictionary(each => Shout(each.Name.Substring("On".Length)).ToLowerInvariant());
    ExpectSame(Find(Callback).Select(each => each[1]), methods.Keys);
    foreach (string[] callback in Find(Callback)) ExpectSignature(callback, methods[callback[1]]);
  }

  public static void EveryStructHasTheHeadersLayout() {
    var claims = new List<string>();
    foreach (string[] declared in Find(@"typedef struct (\w+) \{(.*?)\}")) {
      string name = declared[0];
      Type type = TypeOf(name);
      Expect.That(type != null, $"the binding has {name}");
      claims.Add($"sizeof({name}) == {Marshal.SizeOf(type)}");
      var members = new List<string>();
      foreach (FieldInfo field in type.GetFields(Fields)) {
        string member = Regex.Replace(field.Name.ToLowerInvariant(), @"_(\d+)$", "[$1]");
        string value = $"(({name}*)0)->{member}";
        members.Add(member.Split('[')[0]);
        claims.Add($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}");
        claims.Add($"sizeof({value}) == {(field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType))}");
        if (field.FieldType.IsPrimitive && field.FieldType != typeof(IntPtr))
          claims.Add($"_Generic({value}, {Plain.First(each => each.Value == field.FieldType).Key}: 1)");
      }
      string body = Regex.Replace(declared[1], Callback, "$2", RegexOptions.Singleline);
      var names = Regex.Matches(body, @"(\w+)(\[\w+\])?[,;]").Cast<Match>();
      ExpectSame(names.Select(each => each.Groups[1].Value), members);
    }
    ExpectInC(claims);
  }

  public static void EveryConstantHasTheHeadersValue() {
    var constants = new Dictionary<string, int> {
      ["MAX_SUBJECTS"] = Shot.MaxSubjects, ["MAX_GOALS"] = Shot.MaxGoals, ["MAX_TARGETS"] = AuteurEvent.MaxTargets,
      ["MIN_BUDGET"] = AuteurCamera.MinBudget, ["DEFAULT_BUDGET"] = AuteurCamera.DefaultBudget,
      ["MIN_EDITOR_BUDGET"] = AuteurEditor.MinEditorBudget,
      ["ALL_SUBJECTS"] = Goal.AllSubjects, ["SCENERY_OF_STYLE"] = (int)new Manner().Scenery.GetValueOrDefault(),
      ["ACTION_OF_STYLE"] = (int)new Manner().Kind.GetValueOrDefault(),
    };
    // The enums of a style's choices come from the table of settings, and are named as its properties are.
    foreach (Type type in Binding.GetTypes().Where(each => each.IsEnum)) {
      if (typeof(Style).GetProperty(type.Name) != null) continue;
      string prefix = Prefixes.ContainsKey(type.Name) ? Prefixes[type.Name] : Shout(type.Name) + "_";
      foreach (object value in Enum.GetValues(type)) constants.Add(prefix + Shout($"{value}"), Convert.ToInt32(value));
    }
    ExpectSame(Find(@"AUTEUR_(?!API)(\w+)").Select(each => each[0]), constants.Keys);
    ExpectInC(constants.Select(each => $"AUTEUR_{each.Key} == {each.Value}"));
  }

  public static void TheProjectHasTheLibrarysVersion() => Expect.That(
      File.ReadAllText("bindings/csharp/Auteur.csproj").Contains($"<Version>{AuteurObject.LibraryVersion}<"),
      $"the project's version is {AuteurObject.LibraryVersion}");

  public static void TheAssemblyNeedsOnlyTheStandardLibrary() {
    var needs = Binding.GetReferencedAssemblies().Select(each => $"{each.Name} {each.Version}");
#if NET_STANDARD
    ExpectSame(new[] { "netstandard 2.0.0.0" }, needs);
#else
    ExpectSame(new[] { "mscorlib 4.0.0.0", "System.Core 4.0.0.0" }, needs);
#endif
  }
}
