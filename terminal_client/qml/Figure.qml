import QtQuick
import "theme.js" as Theme

// An amount under its caption.
Column {
    id: figure

    property string title
    property string amount
    property int size: 26
    property color ink: Theme.ink

    Words {
        text: figure.title
        size: 12
        font.letterSpacing: 1.5
        color: Theme.faint
    }
    Words {
        objectName: figure.title
        width: figure.width
        text: figure.amount
        size: figure.size
        strong: true
        color: figure.ink
        horizontalAlignment: Text.AlignLeft
    }
}
