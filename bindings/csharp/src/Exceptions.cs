using System;

namespace Auteur {
  internal enum StatusCode { Ok, BadValue, StaleId, Failed }

  /// <summary>The library refused a call, which has changed nothing.</summary>
  public abstract class AuteurException : Exception {
    internal AuteurException(string message) : base(message) {}

    internal static AuteurException Of(StatusCode code, string message) {
      switch (code) {
        case StatusCode.BadValue: return new BadValueException(message);
        case StatusCode.StaleId: return new StaleIdException(message);
        default: return new FailedException(message);
      }
    }
  }

  /// <summary>A number out of its range, or a text that cannot be read.</summary>
  public sealed class BadValueException : AuteurException {
    internal BadValueException(string message) : base(message) {}
  }

  /// <summary>An id of something that was removed, or that belongs elsewhere.</summary>
  public sealed class StaleIdException : AuteurException {
    internal StaleIdException(string message) : base(message) {}
  }

  /// <summary>The input is sound, but the call cannot be carried out.</summary>
  public sealed class FailedException : AuteurException {
    internal FailedException(string message) : base(message) {}
  }
}
