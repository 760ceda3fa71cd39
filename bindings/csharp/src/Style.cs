using System;

namespace Auteur {
  /// <summary>Everything that a designer tunes. A director copies what it needs when it is made.</summary>
  public sealed unsafe class Style : AuteurObject {
    /// <summary>The default style.</summary>
    public Style() {
      Native.auteur_style_create(out IntPtr made).Check();
      Own(made, Native.auteur_style_destroy);
    }

    /// <summary>The lens that its directors start with.</summary>
    public Lens Lens {
      get {
        var raw = default(Lens).Raw;
        using (var own = Handle.Read()) Native.auteur_style_lens(own, &raw).Check();
        return new Lens(raw);
      }
    }

    /// <summary>Reads TOML, such as "follow.distance = 6", over what the style holds.</summary>
    /// <exception cref="BadValueException">Its message gives the name, the line and the cause.</exception>
    public void Read(string text, string name = "style") {
      byte[] toml = Text.Encode(text), title = Text.Terminated(name, nameof(name));
      using (var own = Handle.Write())
        Text.Read((error, room) => Native.auteur_style_read(own, toml, (UIntPtr)toml.Length, title, error, room));
    }
  }

  /// <summary>What <c>auteur learn</c> found, for an <see cref="AdaptiveDirector"/>.</summary>
  public sealed unsafe class PlayerModel : AuteurObject {
    /// <summary>A model that knows nothing yet.</summary>
    public PlayerModel() {
      Native.auteur_model_create(out IntPtr made).Check();
      Own(made, Native.auteur_model_destroy);
    }

    /// <summary>Replaces it with the text of a model file.</summary>
    /// <exception cref="BadValueException">Its message gives the name, the line and the cause.</exception>
    public void Read(string text, string name = "model") {
      byte[] toml = Text.Encode(text), title = Text.Terminated(name, nameof(name));
      using (var own = Handle.Write())
        Text.Read((error, room) => Native.auteur_model_read(own, toml, (UIntPtr)toml.Length, title, error, room));
    }
  }
}
