import QtQuick
import Livebank

// All text on the screen: never markup, and shrunk to fit its box before it is cut.
Text {
    property int size: 16
    property bool strong: false

    color: Theme.ink
    textFormat: Text.PlainText
    font.family: "Inter"
    font.pixelSize: size
    font.weight: strong ? Font.Bold : Font.Medium
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 10
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}
