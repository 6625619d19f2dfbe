import UIKit

/// Lies over the page while the app is not in front, which is when iOS takes the app switcher's picture.
final class SwitcherCover: NSObject {
  /// The view that shows a secret, if any does.
  weak var secret: UIView?
  private var cover: UIView?

  override init() {
    super.init()
    let center = NotificationCenter.default
    center.addObserver(self, selector: #selector(show), name: UIApplication.willResignActiveNotification, object: nil)
    center.addObserver(self, selector: #selector(hide), name: UIApplication.didBecomeActiveNotification, object: nil)
  }

  @objc private func show() {
    guard cover == nil, let window = secret?.window else { return }
    let view = UIView(frame: window.bounds)
    view.backgroundColor = .systemBackground
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    window.addSubview(view)
    cover = view
  }

  @objc private func hide() {
    cover?.removeFromSuperview()
    cover = nil
  }
}
