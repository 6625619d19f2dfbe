import Tauri
import UIKit
import WebKit
import WidgetKit

private struct ScreenArgs: Decodable {
  let on: Bool
}

private struct GestureArgs: Decodable {
  let areas: [[String: Double]]
}

private struct ThemeArgs: Decodable {
  let dark: Bool
  let followsSystem: Bool
}

private struct ShareArgs: Decodable {
  let text: String
}

private struct PictureArgs: Decodable {
  let base64: String
}

private struct SaveArgs: Decodable {
  let path: String
}

/// The iOS half of the commands in `ui/src/core/native.ts` and `native/plugin/src/files.rs`.
/// Tauri calls them off the main thread.
class PhonePlugin: Plugin {
  private weak var webView: WKWebView?
  private let switcherCover = SwitcherCover()

  override init() {
    super.init()
    guard shareDataWithWidget() else { return }
    NotificationCenter.default.addObserver(
      self, selector: #selector(refreshWidget), name: UIApplication.willResignActiveNotification, object: nil)
  }

  @objc public override func load(webview: WKWebView) {
    webView = webview
    DispatchQueue.main.async {
      // The page keeps clear of the notch by itself, through env(safe-area-inset-*).
      webview.scrollView.contentInsetAdjustmentBehavior = .never
      webview.allowsBackForwardNavigationGestures = true
    }
  }

  @objc public func keepScreenOn(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(ScreenArgs.self)
    onMainThread(invoke) { UIApplication.shared.isIdleTimerDisabled = args.on }
  }

  @objc public func hideFromSwitcher(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(ScreenArgs.self)
    onMainThread(invoke) { self.switcherCover.secret = args.on ? self.webView : nil }
  }

  /// iOS cannot spare one area, so the swipe back is off for as long as any is named.
  @objc public func excludeFromGestures(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(GestureArgs.self)
    onMainThread(invoke) { self.webView?.allowsBackForwardNavigationGestures = args.areas.isEmpty }
  }

  /// WebKit gives CSS the insets, so there is never anything to report.
  @objc public func watchInsets(_ invoke: Invoke) {
    invoke.resolve()
  }

  @objc public func setTheme(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(ThemeArgs.self)
    let chosen: UIUserInterfaceStyle = args.dark ? .dark : .light
    onMainThread(invoke) {
      self.webView?.window?.overrideUserInterfaceStyle = args.followsSystem ? .unspecified : chosen
    }
  }

  @objc public func shareText(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(ShareArgs.self)
    share(args.text, invoke)
  }

  @objc public func sharePicture(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(PictureArgs.self)
    guard let png = Data(base64Encoded: args.base64), let picture = UIImage(data: png) else {
      invoke.reject("The picture could not be read.")
      return
    }
    share(picture, invoke)
  }

  private func share(_ item: Any, _ invoke: Invoke) {
    DispatchQueue.main.async {
      guard let presenter = invoke.presentingViewController() else {
        invoke.reject("There is no screen to share from.")
        return
      }
      let sheet = UIActivityViewController(activityItems: [item], applicationActivities: nil)
      // These need the photo library, for which the app asks no permission.
      sheet.excludedActivityTypes = [.saveToCameraRoll, .assignToContact]
      // An iPad shows the sheet as a popover, and ends the app if that has no anchor.
      UIUtils.centerPopover(rootViewController: presenter, popoverController: sheet)
      presenter.present(sheet, animated: true, completion: nil)
      invoke.resolve()
    }
  }

  @objc public func saveFile(_ invoke: Invoke) throws {
    let args = try invoke.parseArgs(SaveArgs.self)
    DispatchQueue.main.async {
      // A screen that already presents another would ignore the picker, and no answer would ever come.
      guard #available(iOS 14.0, *), let presenter = invoke.presentingViewController(),
        presenter.presentedViewController == nil
      else {
        invoke.reject("there is no screen to save from")
        return
      }
      FileExport.present(URL(fileURLWithPath: args.path), from: presenter) { saved in invoke.resolve(saved) }
    }
  }

  @objc private func refreshWidget() {
    if #available(iOS 14.0, *) {
      WidgetCenter.shared.reloadAllTimelines()
    }
  }

  private func onMainThread(_ invoke: Invoke, _ work: @escaping () -> Void) {
    DispatchQueue.main.async {
      work()
      invoke.resolve()
    }
  }
}

@_cdecl("init_plugin_phone")
public func initPlugin() -> Plugin {
  return PhonePlugin()
}
