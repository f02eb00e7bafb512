<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
 <context>
  <name>CentroidLab</name>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>The {n} heaviest of {m:,} columns</source>
   <translation>{m:,} 列中、重みの大きい {n} 列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>Where a column rises</source>
   <translation>列の値が増える方向</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/canvas.py" />
   <source>New row</source>
   <translation>新しい行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/cloud.py" />
   <source>Pixels</source>
   <translation>ピクセル</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Steadiness</source>
   <translation>安定度</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Uncertainty</source>
   <translation>不確かさ</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Cluster</source>
   <translation>クラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Silhouette</source>
   <translation>シルエット</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Changes sides</source>
   <translation>所属の変化</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>How often a row is parted from its cluster in the resamples.</source>
   <translation>再標本で、行が自分のクラスタから離れる頻度です。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Run to the end to see how stable the clusters are.</source>
   <translation>最後まで実行すると、クラスタの安定性がわかります。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Other values</source>
   <translation>その他の値</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Missing</source>
   <translation>欠損値</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link between clusters</source>
   <translation>クラスタ間の辺</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link</source>
   <translation>辺</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/line_keys.py" />
   <source>Legend of the lines</source>
   <translation>線の凡例</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>They do not shape the clusters, but count in sizes and means.</source>
   <translation>クラスタの形には影響しませんが、サイズと平均には含まれます。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{value} (median {median})</source>
   <translation>{value}（中央値 {median}）</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>OUTLIERS</source>
   <translation>外れ値</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Leave out {n:,} {n:row|rows}</source>
   <translation>{n:,} 行を除外</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{n:,} {n:outlier is|outliers are} left out.</source>
   <translation>外れ値 {n:,} 件を除外しました。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Outliers</source>
   <translation>外れ値</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>All</source>
   <translation>全体</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Tick the rows to leave out.</source>
   <translation>除外する行にチェックを付けてください。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Put them back</source>
   <translation>行を戻す</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot.py" />
   <source>Canvas</source>
   <translation>キャンバス</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Colors of the points</source>
   <translation>点の色</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Plot</source>
   <translation>プロット</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c}</source>
   <translation>中心 {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c} · {n:,} {n:point|points}</source>
   <translation>中心 {c} · {n:,} 点</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Outlier</source>
   <translation>外れ値</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>changes sides {share:.0%}</source>
   <translation>所属の変化 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>cluster {c}</source>
   <translation>クラスタ {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>probability {p:.1%}</source>
   <translation>確率 {p:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>missing</source>
   <translation>欠損</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>None</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Selected rows</source>
   <translation>選択した行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Typical and outlying</source>
   <translation>典型的な行と遠い行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>All rows</source>
   <translation>すべての行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color the points by</source>
   <translation>点の色分けの基準</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Rows that are named on the plot</source>
   <translation>プロットに名前を表示する行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Review the outliers, and leave them out</source>
   <translation>外れ値を確認して除外します</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>{n:,} {n:outlier|outliers}</source>
   <translation>外れ値 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Above {n:,} rows, select those to name.</source>
   <translation>{n:,} 行を超える場合は、名前を表示する行を選択してください。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color</source>
   <translation>色</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Names</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type part of a row's name, or its number</source>
   <translation>行の名前の一部か、行番号を入力します</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Left out</source>
   <translation>除外中</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Find a row</source>
   <translation>行を検索</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type a row's number</source>
   <translation>行番号を入力します</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Select all {n:,} matches</source>
   <translation>一致する {n:,} 行をすべて選択</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>No row matches.</source>
   <translation>一致する行はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Zoom in to see the names.</source>
   <translation>拡大すると名前が表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Bold: typical. Plain: outlying.</source>
   <translation>太字：典型的、細字：遠い行</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>{n:,} {n:name does|names do} not fit.</source>
   <translation>{n:,} 個の名前は入りきりません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is selected.</source>
   <translation>行が選択されていません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is left out.</source>
   <translation>除外した行はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>{n:,} {n:row|rows} selected</source>
   <translation>{n:,} 行を選択中</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Not selected</source>
   <translation>未選択</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Apart from its class</source>
   <translation>クラスと不一致</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Changed cluster</source>
   <translation>クラスタが変化</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>In no resample</source>
   <translation>どの再標本にもない</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag a center to move it. Right-click removes it.</source>
   <translation>中心はドラッグで移動、右クリックで削除。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag pans.</source>
   <translation>右ドラッグで表示を移動。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click to add a point.</source>
   <translation>クリックで点を追加。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click a point, or draw around several. Ctrl adds more.</source>
   <translation>点をクリックするか、囲んで選択。Ctrl で追加。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click where a new row would lie.</source>
   <translation>新しい行の位置をクリック。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>There is nothing to show.</source>
   <translation>表示するものがありません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Plot three principal components in place of three columns</source>
   <translation>3 つの列の代わりに 3 つの主成分をプロット</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Brush size</source>
   <translation>ブラシのサイズ</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag turns.</source>
   <translation>右ドラッグで回転。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>none</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Components</source>
   <translation>主成分</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Painting needs two clustered columns.</source>
   <translation>描くには、使用中の列を 2 つ表示します。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Arrows are for the PCA views.</source>
   <translation>矢印は PCA の表示でのみ使えます。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Column on the {axis} axis</source>
   <translation>{axis} 軸の列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag to turn.</source>
   <translation>ドラッグで回転。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Diamonds are outliers. Far ones are drawn at the edge.</source>
   <translation>ひし形は外れ値です。遠いものは端に表示します。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Centers</source>
   <translation>中心</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Click to place a center</source>
   <translation>クリックして中心を配置</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>The weights apply to the columns after scaling, less their means.</source>
   <translation>重みは、尺度調整して平均を引いた列に掛かります。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>PC{number} = {formula}</source>
   <translation>第 {number} 主成分 = {formula}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>It has not finished unfolding.</source>
   <translation>マップはまだ広がりきっていません。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>About this view</source>
   <translation>この表示について</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;File</source>
   <translation>ファイル(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Edit</source>
   <translation>編集(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Run</source>
   <translation>実行(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;View</source>
   <translation>表示(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Lessons</source>
   <translation>レッスン(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Langua&amp;ge</source>
   <translation>言語(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Help</source>
   <translation>ヘルプ(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open…</source>
   <translation>開く(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open a table or a project</source>
   <translation>表またはプロジェクトを開く</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open &amp;recent</source>
   <translation>最近使ったファイル(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Back to the previous work</source>
   <translation>前の作業に戻る(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;How the file was read…</source>
   <translation>ファイルの読み込み方法(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Choose a &amp;data set…</source>
   <translation>データセットを選択(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;New blank sheet</source>
   <translation>新しい空白のシート(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Start empty and paint points</source>
   <translation>空の状態から点を描く</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Save</source>
   <translation>保存(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save &amp;as…</source>
   <translation>名前を付けて保存(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Export the labeled table…</source>
   <translation>ラベル付きの表をエクスポート(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the distance to e&amp;very center</source>
   <translation>各中心までの距離も含める(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Label another file…</source>
   <translation>別のファイルにラベルを付ける(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a &amp;figure…</source>
   <translation>図をエクスポート(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export an an&amp;imation…</source>
   <translation>アニメーションをエクスポート(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a re&amp;port or slides…</source>
   <translation>レポートまたはスライドをエクスポート(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a P&amp;ython script…</source>
   <translation>Python スクリプトをエクスポート(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Quit</source>
   <translation>終了(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Undo</source>
   <translation>元に戻す(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Redo</source>
   <translation>やり直す(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Copy</source>
   <translation>コピー(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the selected cells, or the results</source>
   <translation>選択したセルまたは結果をコピー</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the &amp;figure</source>
   <translation>図をコピー(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Paste a table</source>
   <translation>表を貼り付け(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Delete</source>
   <translation>削除(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>C&amp;lear the placed centers</source>
   <translation>配置した中心をクリア(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find a ro&amp;w…</source>
   <translation>行を検索(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave the selected rows &amp;out</source>
   <translation>選択した行を除外(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put left-out rows &amp;back</source>
   <translation>除外した行を戻す(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List the selected rows in the &amp;table</source>
   <translation>選択した行を表に表示(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select &amp;none</source>
   <translation>選択を解除(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Spray</source>
   <translation>スプレー</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to spray points</source>
   <translation>ドラッグして点を吹き付ける</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Point</source>
   <translation>点</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to add one point</source>
   <translation>クリックして点を 1 つ追加</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Erase</source>
   <translation>消去</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to erase points</source>
   <translation>ドラッグして点を消去</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select</source>
   <translation>選択</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Draw around rows to select them</source>
   <translation>行を囲んで選択</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to see which cluster a new row would join</source>
   <translation>クリックして、新しい行が入るクラスタを確認</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play</source>
   <translation>再生</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Assign points</source>
   <translation>点を割り当て</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Step &amp;back</source>
   <translation>1 つ戻る(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Run to the &amp;end</source>
   <translation>最後まで実行(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Rewind</source>
   <translation>最初に戻る(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Improve</source>
   <translation>改善(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Find the groups</source>
   <translation>グループを探す(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the present &amp;k</source>
   <translation>現在の k のままで探す(&amp;K)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Pin this run</source>
   <translation>実行を固定</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the &amp;pinned results</source>
   <translation>固定した結果を比較(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play the pinned k-means runs in &amp;step</source>
   <translation>固定した k-means の実行を同時に再生(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Live: the result follows a drag</source>
   <translation>ライブ: ドラッグに結果が追従(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Cancel</source>
   <translation>キャンセル(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot p&amp;age</source>
   <translation>プロットページ(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the points</source>
   <translation>点を表示</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Columns page</source>
   <translation>列ページ(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Se&amp;gments page</source>
   <translation>セグメントページ(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Co&amp;mpare page</source>
   <translation>比較ページ(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arro&amp;ws for the columns</source>
   <translation>列の矢印(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Fit to the data</source>
   <translation>データに合わせる(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;in</source>
   <translation>拡大(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;out</source>
   <translation>縮小(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Voronoi &amp;regions</source>
   <translation>ボロノイ領域(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Li&amp;nes to the centers</source>
   <translation>中心への線(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Trails</source>
   <translation>軌跡(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Color the points by sil&amp;houette</source>
   <translation>シルエットで点を色分け(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Results &amp;pane</source>
   <translation>結果パネル(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show or hide the results</source>
   <translation>結果の表示/非表示</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Colors of the &amp;system</source>
   <translation>システムの配色(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Light</source>
   <translation>ライト(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Dark</source>
   <translation>ダーク(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open a lesson file…</source>
   <translation>レッスンファイルを開く(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>As the &amp;system</source>
   <translation>システムに合わせる(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Mouse and keys</source>
   <translation>マウスとキーの操作(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;About Centroid Lab</source>
   <translation>Centroid Lab について(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Reopen it as you left it</source>
   <translation>閉じたときの状態で開き直します</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See what was understood, and correct it</source>
   <translation>どう読み込まれたかを確認して修正</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save the data, settings and result as a project</source>
   <translation>データ、設定、結果をプロジェクトとして保存</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Give the rows of another file these clusters</source>
   <translation>別のファイルの行をこのクラスタに割り当てる</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Remove the center or the rows</source>
   <translation>中心または行を削除</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave out</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put back</source>
   <translation>戻す</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List them</source>
   <translation>一覧表示</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Clear</source>
   <translation>選択解除</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Space</source>
   <translation>Space</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>One half-step forward</source>
   <translation>半ステップ進む</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Search on from the end of this run for a lower inertia</source>
   <translation>この実行の結果から、クラスタ内平方和がさらに小さい解を探す</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Try the methods, and use the one that fits the data best</source>
   <translation>各手法を試し、データに最も合うものを使います</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find as many groups as k is now. Otherwise their number is chosen too</source>
   <translation>現在の k と同じ数のグループを探します。オフのときは数も選びます</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Keep this run, to compare it with others</source>
   <translation>この実行を残して、ほかの実行と比較できるようにする</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the pinned runs side by side</source>
   <translation>固定した実行を並べて表示</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See and change how each column is used</source>
   <translation>各列の使い方を確認、変更</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare, name and merge the segments</source>
   <translation>セグメントを比較し、名前を付け、統合します</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Segments</source>
   <translation>セグメント</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the methods, or pinned results</source>
   <translation>手法や固定した結果を比較</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two columns</source>
   <translation>2 つの列をプロット</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two principal components</source>
   <translation>2 つの主成分をプロット</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot three columns or components</source>
   <translation>3 つの列または主成分をプロット</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Map all the columns, with similar rows together</source>
   <translation>すべての列を使い、似た行が近くに並ぶマップを描く</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show which way each column rises. The 10 longest arrows are drawn</source>
   <translation>各列の値が増える方向を表示します。長い順に 10 本の矢印を描きます</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arrows</source>
   <translation>矢印</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Cancel</source>
   <translation>キャンセル</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Centroid Lab project</source>
   <translation>Centroid Lab プロジェクト</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save the project</source>
   <translation>プロジェクトを保存</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save a &amp;copy…</source>
   <translation>コピーを保存(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Replace it</source>
   <translation>置き換える(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save your work on “{name}”?</source>
   <translation>「{name}」の作業内容を保存しますか？</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Replacing it would lose those changes.</source>
   <translation>置き換えると、その変更は失われます。</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Don't save</source>
   <translation>保存しない(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Cluster {n}</source>
   <translation>クラスタ {n}</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Never</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Excel workbook</source>
   <translation>Excel ブック</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>CSV table</source>
   <translation>CSV ファイル</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables and projects</source>
   <translation>表とプロジェクト</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables</source>
   <translation>表</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>&amp;Look in:</source>
   <translation>場所(&amp;L):</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Files of &amp;type:</source>
   <translation>ファイルの種類(&amp;T):</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>All files</source>
   <translation>すべてのファイル</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No such file or directory</source>
   <translation>ファイルまたはフォルダーが見つかりません</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Permission denied</source>
   <translation>アクセスが拒否されました</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No space left on device</source>
   <translation>ディスクに空きがありません</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Read-only file system</source>
   <translation>読み取り専用の場所です</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Is a directory</source>
   <translation>これはフォルダーです</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Row {n:,}</source>
   <translation>行 {n:,}</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Points that fall on one spot are drawn fanned out around it.</source>
   <translation>同じ位置に重なる点は、その周りに広げて描いています。</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Assign the points, or press Play</source>
   <translation>中心を {k:,} 個配置済み。点を割り当てるか「再生」を押します</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Preview of k = {k:,}</source>
   <translation>k = {k:,} のプレビュー</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row would be noise</source>
   <translation>新しい行はノイズになります</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row joins cluster {c}: {name}</source>
   <translation>新しい行はクラスタ {c}（{name}）に入ります</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Finished</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Click to place the starting centers, or press Play</source>
   <translation>クリックして初期中心を配置するか、「再生」を押します</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{n:,} of {k:,} centers placed. Click again, or press Play</source>
   <translation>中心は {n:,}/{k:,} 個。続けてクリックするか「再生」を押します</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Take a step, or press Play</source>
   <translation>中心を {k:,} 個配置済み。1 ステップ進めるか「再生」を押します</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} rows</source>
   <translation>{n:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Scaling: {name}</source>
   <translation>尺度調整: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} {n:column|columns}</source>
   <translation>{n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} ほか {n:,} 個</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>with {columns}</source>
   <translation>{columns} あり</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>without {columns}</source>
   <translation>{columns} なし</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Merged by hand</source>
   <translation>手動で統合</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Blue</source>
   <translation>青</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Orange</source>
   <translation>オレンジ</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Green</source>
   <translation>緑</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Red</source>
   <translation>赤</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lilac</source>
   <translation>藤色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Sky</source>
   <translation>空色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Violet</source>
   <translation>紫</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Brown</source>
   <translation>茶</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lime</source>
   <translation>黄緑</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Teal</source>
   <translation>青緑</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>{name} clusters</source>
   <translation>{name} のクラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export the labeled table</source>
   <translation>ラベル付きの表をエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export a Python script</source>
   <translation>Python スクリプトをエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Wrote “{name}”.</source>
   <translation>「{name}」を書き出しました。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Python script</source>
   <translation>Python スクリプト</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>{n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>{n:,} 行、{m:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>How the file was read</source>
   <translation>ファイルの読み込み方法</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>This data did not come from a file.</source>
   <translation>このデータはファイルから読み込んだものではありません。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>“{name}” is open, with {n:,} notes on what was skipped or assumed.</source>
   <translation>「{name}」を開きました。スキップや推定についての注記が {n:,} 件あります。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Notes</source>
   <translation>注記</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Open with these settings</source>
   <translation>この設定で開く</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>A .npy file can be read in one way only.</source>
   <translation>.npy ファイルの読み込み方法は変更できません。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Correct how it is read</source>
   <translation>読み込み方法を修正</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>See how it was read</source>
   <translation>読み込み方法を確認</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Reading the rest: {share:.0%}</source>
   <translation>残りを読み込み中: {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Header</source>
   <translation>見出し</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Data</source>
   <translation>データ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Total</source>
   <translation>合計</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Skipped</source>
   <translation>スキップ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Blank</source>
   <translation>空白</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>At fault</source>
   <translation>問題あり</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>The file’s cells</source>
   <translation>ファイルのセル</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Read as</source>
   <translation>解釈</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Mac Roman</source>
   <translation>Mac Roman</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Western European</source>
   <translation>西ヨーロッパ言語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Central European</source>
   <translation>中央ヨーロッパ言語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (Shift JIS)</source>
   <translation>日本語（シフト JIS）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (EUC)</source>
   <translation>日本語（EUC）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (GB)</source>
   <translation>中国語（GB）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (Big5)</source>
   <translation>中国語（Big5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Korean</source>
   <translation>韓国語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Cyrillic</source>
   <translation>キリル文字</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Greek</source>
   <translation>ギリシャ語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Turkish</source>
   <translation>トルコ語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Hebrew</source>
   <translation>ヘブライ語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Arabic</source>
   <translation>アラビア語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Baltic</source>
   <translation>バルト言語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Vietnamese</source>
   <translation>ベトナム語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Thai</source>
   <translation>タイ語</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic: {found}</source>
   <translation>自動: {found}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma</source>
   <translation>カンマ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Semicolon</source>
   <translation>セミコロン</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Tab</source>
   <translation>タブ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Spaces</source>
   <translation>スペース</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>The row that names the columns, or 0 if there is none</source>
   <translation>列名が書かれた行。ない場合は 0</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Point (1.5)</source>
   <translation>ピリオド（1.5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma (1,5)</source>
   <translation>カンマ（1,5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Such as -999</source>
   <translation>例: -999</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Bar</source>
   <translation>縦棒</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>One column</source>
   <translation>1 列のみ</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>No header</source>
   <translation>見出しなし</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Sheet</source>
   <translation>シート</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Encoding</source>
   <translation>文字コード</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Delimiter</source>
   <translation>区切り文字</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Decimal mark</source>
   <translation>小数点の記号</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Header row</source>
   <translation>見出し行</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Code for a missing value</source>
   <translation>欠損値を表すコード</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>Clear this list</source>
   <translation>履歴をクリア</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>No file has been opened yet.</source>
   <translation>まだファイルを開いていません。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Your work on “{name}” was not saved. A copy from {time} was kept.</source>
   <translation>「{name}」の作業は保存されていません。{time} のコピーが残っています。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>No recovery copy can be kept, so save your work. {reason}</source>
   <translation>復元用のコピーを作成できません。作業内容を保存してください。{reason}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Recover it</source>
   <translation>復元</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Discard it</source>
   <translation>破棄</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The sweep over k</source>
   <translation>k の走査</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The best clusters for each k, beside the inertia curve.</source>
   <translation>各 k の最良のクラスタを、平方和の曲線と並べて表示します。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>A 3-D turn</source>
   <translation>3-D 回転</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>What is on show, once round.</source>
   <translation>表示中の内容を 1 回転させます。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The t-SNE map unfolding</source>
   <translation>t-SNE マップが広がる様子</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>From the principal components to the finished map.</source>
   <translation>主成分から、完成したマップまで。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Export an animation</source>
   <translation>アニメーションをエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Size</source>
   <translation>サイズ</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Save as GIF…</source>
   <translation>GIF で保存…</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>There is no finished run.</source>
   <translation>完了した実行がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The starting centers</source>
   <translation>初期中心</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The points</source>
   <translation>データ点</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Inertia {value}</source>
   <translation>平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Step {n} of {last}</source>
   <translation>ステップ {n} / {last}</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the 3-D view first.</source>
   <translation>先に 3-D 表示を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the t-SNE view first, and let it finish.</source>
   <translation>先に t-SNE の表示を選び、完了するまで待ってください。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the k-means method first.</source>
   <translation>先に手法で「k-means」を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Background</source>
   <translation>背景</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Light</source>
   <translation>ライト</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Dark</source>
   <translation>ダーク</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PowerPoint slides</source>
   <translation>PowerPoint スライド</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PDF document</source>
   <translation>PDF 文書</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Web page</source>
   <translation>Web ページ</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Slides</source>
   <translation>スライド</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Report</source>
   <translation>レポート</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Saved “{name}”.</source>
   <translation>「{name}」を保存しました。</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Copied the figure “{name}”.</source>
   <translation>図「{name}」をコピーしました。</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Open</source>
   <translation>開く</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>GIF animation</source>
   <translation>GIF アニメーション</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>PNG image</source>
   <translation>PNG 画像</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>SVG drawing</source>
   <translation>SVG 画像</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Export a figure</source>
   <translation>図をエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Figure</source>
   <translation>図</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Format</source>
   <translation>形式</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>A tab's plots join the list once it has drawn them.</source>
   <translation>各タブの図は、一度表示すると一覧に加わります。</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>{width:.0f} × {height:.0f} mm at {dpi} dpi, with type of {points:.0f} pt</source>
   <translation>{width:.0f} × {height:.0f} mm、{dpi} dpi、文字 {points:.0f} pt</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Custom</source>
   <translation>ユーザー設定</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Copy</source>
   <translation>コピー</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Width in pixels</source>
   <translation>幅（ピクセル）</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Height in pixels</source>
   <translation>高さ（ピクセル）</translation>
  </message>
  <message>
   <location filename="../../gui/export/legend.py" />
   <source>and {n:,} more</source>
   <translation>ほか {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 16:9</source>
   <translation>スライド、16:9</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 4:3</source>
   <translation>スライド、4:3</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square</source>
   <translation>正方形</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, one column (85 mm)</source>
   <translation>論文、1 段幅（85 mm）</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, full width (180 mm)</source>
   <translation>論文、全幅（180 mm）</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Medium, 800 × 500</source>
   <translation>中、800 × 500</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Small, 560 × 380</source>
   <translation>小、560 × 380</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 1280 × 720</source>
   <translation>スライド、1280 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square, 720 × 720</source>
   <translation>正方形、720 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}.</source>
   <translation>このレポートは k = {k} の結果です。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}, merged by hand into {n:,} {n:segment|segments}.</source>
   <translation>このレポートは k = {k} の結果を、手動で {n:,} 個のセグメントに統合したものです。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Near 1 a row is deep in its cluster, at 0 on a border, and below 0 closer to another.</source>
   <translation>1 に近い行はクラスタの内部にあり、0 なら境界上、0 未満なら別のクラスタのほうが近いことを示します。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Stability</source>
   <translation>安定性</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>en</source>
   <translation>ja</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>The choice of k</source>
   <translation>k の選択</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Appendix</source>
   <translation>付録</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>A difference is from the mean of all rows, in standard deviations. The columns that set a cluster apart most come first.</source>
   <translation>差は全行の平均からの差で、単位は標準偏差です。クラスターを最も特徴づける列が先に並びます。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Segment</source>
   <translation>セグメント</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>What sets it apart</source>
   <translation>特徴</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rows</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Share</source>
   <translation>割合</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Mean</source>
   <translation>平均</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Difference</source>
   <translation>差</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How far to trust them</source>
   <translation>どこまで信頼できるか</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How the segments compare</source>
   <translation>セグメントの比較</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Each segment</source>
   <translation>各セグメント</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rule</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How well it fits</source>
   <translation>当てはまり</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Most typical</source>
   <translation>典型的な行</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Farthest out</source>
   <translation>最も遠い行</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Comments</source>
   <translation>コメント</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Represented by</source>
   <translation>代表行</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>{name} (row {n:,})</source>
   <translation>{name}（行 {n:,}）</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The segments at a glance</source>
   <translation>セグメントの概要</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Method and preparation</source>
   <translation>手法と前処理</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The file and its columns</source>
   <translation>ファイルと列</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Stability and silhouette</source>
   <translation>安定性とシルエット</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;slides…</source>
   <translation>スライドを保存(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;PDF…</source>
   <translation>PDF を保存(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;web page…</source>
   <translation>Web ページを保存(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The findings always come first. These choices are saved with the project.</source>
   <translation>結果の要点は常に先頭に入ります。ここでの設定はプロジェクトに保存されます。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Export a report or slides</source>
   <translation>レポートまたはスライドをエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>What the segments mean, and what to do next</source>
   <translation>セグメントの意味と、次に行うこと</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Title</source>
   <translation>タイトル</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Sections</source>
   <translation>セクション</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report and slides</source>
   <translation>レポートとスライド</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report only</source>
   <translation>レポートのみ</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Role</source>
   <translation>役割</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Use</source>
   <translation>用途</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Least</source>
   <translation>最小</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Greatest</source>
   <translation>最大</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not chosen</source>
   <translation>未選択</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>File</source>
   <translation>ファイル</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Data set</source>
   <translation>データセット</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of columns</source>
   <translation>列数</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Code for missing</source>
   <translation>欠損値コード</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered by its logarithm</source>
   <translation>対数をとって使用</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered</source>
   <translation>使用</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Describes the clusters</source>
   <translation>クラスタの説明に使用</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not clustered: it {reason}</source>
   <translation>クラスタリング対象外: {reason}</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Rows left out</source>
   <translation>除外された行</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Starting center</source>
   <translation>初期中心</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Preparation</source>
   <translation>前処理</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Inertia</source>
   <translation>クラスタ内平方和</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Set it up again</source>
   <translation>準備し直す</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Step {n} of {count}</source>
   <translation>ステップ {n}/{count}</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Lesson</source>
   <translation>レッスン</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Steps done</source>
   <translation>完了したステップ</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Close the lesson</source>
   <translation>レッスンを閉じる</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>The window no longer matches this step.</source>
   <translation>画面の状態がこのステップと合わなくなりました。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Back</source>
   <translation>戻る</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Do it for me</source>
   <translation>代わりに実行</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Next</source>
   <translation>次へ</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Finish</source>
   <translation>終了</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Done</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>To do</source>
   <translation>未完了</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>“{name}” was open before the lesson.</source>
   <translation>レッスンの前は「{name}」を開いていました。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>Go back to it</source>
   <translation>そのデータに戻る</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/markup.py" />
   <source>Center {n}</source>
   <translation>中心 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>New to clustering? The Lessons menu has six short lessons to follow.</source>
   <translation>初めての方には、「レッスン」メニューに 6 つの短いレッスンがあります。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Start lesson 1</source>
   <translation>レッスン 1 を開始</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Open a lesson</source>
   <translation>レッスンを開く</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Lessons</source>
   <translation>レッスン</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius that holds {n:,} {n:row|rows}</source>
   <translation>{n:,} 行を含む半径</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>k-distance plot</source>
   <translation>k 距離プロット</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Rows, sorted by distance</source>
   <translation>行（距離順）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Core row</source>
   <translation>コア行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Border or noise row</source>
   <translation>境界行またはノイズ行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius, ε</source>
   <translation>半径 ε</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Drag the line, or press Up and Down, to change ε.</source>
   <translation>線をドラッグするか、上下キーで ε を変更します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>ε = {eps} gives {k:,} {k:cluster|clusters}, and {share:.0%} of the rows are noise.</source>
   <translation>ε = {eps} ではクラスタが {k:,} 個でき、行の {share:.0%} がノイズになります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Take ε from the data</source>
   <translation>ε をデータから決める</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>The curve is the radius that each row needs to hold {n:,} {n:row|rows}, sorted. Rows below the line are core rows. A good ε is often near the bend, so drag the line there.</source>
   <translation>曲線は、各行が {n:,} 行を含むのに必要な半径を小さい順に並べたものです。線より下の行がコア行です。よい ε は曲がり目の近くにあることが多いので、そこへ線をドラッグしてください。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>In this view, a row inside a circle may be far away in other columns.</source>
   <translation>この表示では、円の中の行でも他の列では遠く離れていることがあります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Working…</source>
   <translation>処理中…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Noise row</source>
   <translation>ノイズ行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Border row</source>
   <translation>境界行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Flood</source>
   <translation>拡張</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Click a point to start there, or drag a circle</source>
   <translation>点をクリックして開始点にするか、円をドラッグ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Link length (denser upward)</source>
   <translation>辺の長さ（上ほど高密度）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The level has not reached the faint parts.</source>
   <translation>枝の幅は行数を表します。薄い部分には、レベルがまだ達していません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Condensed tree</source>
   <translation>凝縮木</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The solid ones are the clusters.</source>
   <translation>枝の幅は行数を表します。濃い枝がクラスタです。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Density level</source>
   <translation>密度レベル</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link of the tree</source>
   <translation>木の辺</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link just cut</source>
   <translation>直前に切った辺</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_chart.py" />
   <source>Up and Down move the level. Page Up and Page Down pick a branch. Enter selects it.</source>
   <translation>上下キーでレベルを動かします。Page Up と Page Down で枝を選び、Enter で選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Of {count:,} branches with {n:,} rows or more, the {k:,} longest-lasting are the clusters.</source>
   <translation>{n:,} 行以上の枝 {count:,} 本のうち、最も長く続く {k:,} 本がクラスタです。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>{n:,} rows, from length {birth} to {end}. Stability {stability}. Click to select them.</source>
   <translation>{n:,} 行、長さ {birth} から {end} まで。安定度 {stability}。クリックで選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The tree never splits into two groups of {n:,} rows or more.</source>
   <translation>この木は、{n:,} 行以上の 2 つのグループには分かれません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>No split is clearer than chance, so there is one cluster.</source>
   <translation>偶然より明確な分かれ目がないため、クラスタは 1 つです。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The root has all {n:,} rows. Click to select them.</source>
   <translation>根には {n:,} 行すべてが含まれます。クリックで選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>On the plot, gray lines are links of the tree, and pink ones were just cut.</source>
   <translation>プロットの灰色の線は木の辺、ピンクの線は直前に切った辺です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>There is no tree yet.</source>
   <translation>木はまだありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Building the spanning tree</source>
   <translation>全域木を作成中</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Drag up or down to move the level.</source>
   <translation>上下にドラッグするとレベルが動きます。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Dendrogram</source>
   <translation>デンドログラム</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Up and Down point at a branch, and Enter selects its rows. With Shift they zoom. Page Up and Page Down move the cut.</source>
   <translation>上下キーで枝を指し、Enter でその行を選択します。Shift と上下キーで拡大・縮小します。Page Up と Page Down で切断位置を動かします。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>The merge height rises most steeply, {factor:,.1f} times, after k = {k}.</source>
   <translation>併合の高さは k = {k} の後で最も急に上がります（{factor:,.1f} 倍）。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Merge height</source>
   <translation>併合の高さ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>There are too few distinct rows to suggest a k.</source>
   <translation>異なる行が少なすぎるため、k を提案できません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Wedges stand for the smallest branches.</source>
   <translation>最も小さい枝は三角形で表します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Each line of the heat map is a mean of neighboring rows.</source>
   <translation>ヒートマップの各線は、隣り合う行の平均です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Dendrogram with heat map</source>
   <translation>ヒートマップ付きデンドログラム</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Cut of the tree</source>
   <translation>樹形図の切断位置</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/heat_map.py" />
   <source>Standard deviations</source>
   <translation>標準偏差</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/outlines.py" />
   <source>Newest merge</source>
   <translation>直前の併合</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>{n:,} rows, merged at height {height}</source>
   <translation>{n:,} 行、高さ {height} で併合</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Cut at height {height}</source>
   <translation>高さ {height} で切断</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Drag the cut, click a branch, or scroll to zoom.</source>
   <translation>切断線をドラッグ、枝をクリック、スクロールで拡大。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Standard deviations from each column's mean</source>
   <translation>各列の平均からの差（標準偏差単位）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Use k = {k}</source>
   <translation>k = {k} を使う</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Heat map</source>
   <translation>ヒートマップ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>The tree is cut there now.</source>
   <translation>現在その位置で切断しています。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They disagree on {count:,} of {rows}</source>
   <translation>{rows}のうち {count:,} 行で結果が異なります</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}: {start}</source>
   <translation>実行 {n}: {start}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Centers in {column}: from {a} to {b}</source>
   <translation>{column} の中心: {a} から {b} へ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They have no rows in common</source>
   <translation>共通の行がありません</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n:,} sampled rows</source>
   <translation>抽出した {n:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n}</source>
   <translation>反復 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>These runs differ in their rows, columns or scaling, so inertias do not compare.</source>
   <translation>これらの実行は行、列、尺度調整のいずれかが異なるため、平方和は比較できません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pin a k-means run, change its start, and pin again. The runs appear here.</source>
   <translation>k-means の実行を固定し、初期値を変えてもう一度固定すると、ここに並んで表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Unpin</source>
   <translation>固定を解除</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>the {n:,} rows that they share</source>
   <translation>共通の {n:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Start</source>
   <translation>初期値</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Half-step</source>
   <translation>半ステップ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>The run in the filmstrip</source>
   <translation>コマ割りに表示する実行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iterations in the filmstrip</source>
   <translation>コマ割りに表示する反復</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>FILMSTRIP</source>
   <translation>コマ割り</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>after iterations</source>
   <translation>表示する反復</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}</source>
   <translation>実行 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Like cluster {n} of run 1</source>
   <translation>実行 1 のクラスタ {n} に対応</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Runs side by side</source>
   <translation>実行を並べた図</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>From {a}</source>
   <translation>開始 {a}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>To {b}</source>
   <translation>終了 {b}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>On a log scale, a center is not the ordinary mean.</source>
   <translation>対数の列では、中心は通常の平均とは異なります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pause</source>
   <translation>一時停止</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n} of {last} · inertia {value}</source>
   <translation>反復 {n}/{last} · 平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Filmstrip</source>
   <translation>コマ割り</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n}: inertia {value}</source>
   <translation>{n}: 平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Some clusters change from one start to the next.</source>
   <translation>初期値によって変わるクラスターがあります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters hardly change from one start to the next.</source>
   <translation>初期値を変えてもクラスターはほとんど変わりません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters change a lot from one start to the next.</source>
   <translation>初期値によってクラスターが大きく変わります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Results that differ in only a few rows count as one.</source>
   <translation>数行しか違わない結果は 1 つと数えます。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>These are starts of k-means, not of the chosen method.</source>
   <translation>これは k-means の初期値であり、選択中の手法のものではありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Blue rows stay with the same rows from start to start. Red rows do not.</source>
   <translation>青い行は初期値が変わっても同じ行と一緒です。赤い行はそうではありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{n} starts ended in {m} {m:way|ways}, shown with their share and lowest inertia. Click one to replay it.</source>
   <translation>{n} 個の初期値は {m} 通りの結果になりました。割合と最小の平方和を示します。クリックすると再生します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes of many starts</source>
   <translation>多数の初期値の結果</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The {n} outcomes of lowest inertia are shown.</source>
   <translation>平方和が小さい順に {n} 通りを表示しています。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Color by steadiness</source>
   <translation>安定度で色分け</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Start method</source>
   <translation>初期化の方法</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Reaches the best</source>
   <translation>最良解への到達率</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Iterations</source>
   <translation>反復回数</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Try {n} starts</source>
   <translation>初期値を {n} 個試す</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Does every start end in the same place? Try many and see.</source>
   <translation>どの初期値でも同じ結果になるでしょうか？たくさん試して確かめましょう。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{share} of the starts</source>
   <translation>初期値の {share}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/sample_texts.py" />
   <source>These runs used a sample of {n:,} rows, so ≈ marks an estimate for all rows. A replay uses all rows, and can end differently.</source>
   <translation>これらの実行は抽出した {n:,} 行を使っており、≈ は全行での推定値を示します。再生では全行を使うため、結果が異なることがあります。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map is for k-means.</source>
   <translation>このマップは k-means 用です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>There is nothing to run yet.</source>
   <translation>実行できるデータがまだありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map needs a flat view: two clustered columns, or PCA.</source>
   <translation>マップには平面の表示（使用中の 2 列、または PCA）が必要です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>{n:,} {n:outcome|outcomes}, each in a color. Paler is a lower inertia. Click a spot to run that start.</source>
   <translation>{n:,} 通りの結果を色分けしています。色が薄いほど平方和は小さくなります。クリックすると、その初期値で実行します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Outcome {n}: inertia {value}</source>
   <translation>結果 {n}: 平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Start map</source>
   <translation>初期値マップ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Inertia from {value}</source>
   <translation>平方和 {value} 以上</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The center to move</source>
   <translation>動かす中心</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Move center</source>
   <translation>動かす中心</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>and hold the others</source>
   <translation>（ほかは固定）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>Many starts</source>
   <translation>多数の初期値</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>What to show</source>
   <translation>表示する内容</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoids</source>
   <translation>メドイド</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoid</source>
   <translation>メドイド</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>The cost is the sum of the distances to the medoids. Click to set k.</source>
   <translation>コストはメドイドまでの距離の合計です。クリックで k を設定します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Cost</source>
   <translation>コスト</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>COST</source>
   <translation>コスト</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>MEDOIDS</source>
   <translation>メドイド</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Clusters, k</source>
   <translation>クラスタ数 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC curves</source>
   <translation>BIC 曲線</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC (lower is better)</source>
   <translation>BIC（小さいほど良い）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>Shown</source>
   <translation>表示中</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>BIC is lowest at k = {k} ({type}).</source>
   <translation>BIC は k = {k}（{type}）で最小です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>There are too few rows to compare mixtures.</source>
   <translation>行が少なすぎて、混合モデルを比較できません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Choose by BIC</source>
   <translation>BIC で選ぶ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Lower is better. Click a point to use its k and covariance.</source>
   <translation>小さいほど良い値です。点をクリックすると、その k と共分散を使います。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>k = {k} · {type} · BIC {bic}</source>
   <translation>k = {k} · {type} · BIC {bic}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>No mixtures have been compared yet.</source>
   <translation>混合モデルはまだ比較されていません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Comparing mixtures…</source>
   <translation>混合モデルを比較しています…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>The curves are for a sample of {n:,} rows.</source>
   <translation>曲線は、抽出した {n:,} 行によるものです。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Ellipses lie 1 (dashed) and 2 standard deviations from each mean.</source>
   <translation>楕円は、各平均から標準偏差の 1 倍（破線）と 2 倍の位置です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Color by uncertainty</source>
   <translation>不確かさで色分け</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Equally likely</source>
   <translation>同じ確率</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>The probability that a row belongs to a cluster other than its own.</source>
   <translation>行が、割り当てられたクラスタ以外に属する確率です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>1 standard deviation</source>
   <translation>標準偏差の 1 倍</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>2 standard deviations</source>
   <translation>標準偏差の 2 倍</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>Density of a cluster</source>
   <translation>クラスタの密度</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Figures are adjusted Rand indices against the known classes.</source>
   <translation>数値は、既知のクラスに対する調整ランド指数です。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Methods side by side</source>
   <translation>手法を並べた図</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Neighbors</source>
   <translation>近傍</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated k-NN</source>
   <translation>k近傍・回転</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated RBF</source>
   <translation>RBF・回転</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>COMPARE</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Click one to use it.</source>
   <translation>クリックすると適用します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>A log axis has no 0, so eigenvalues from 0 to {least} are drawn at {least}.</source>
   <translation>対数軸には 0 がないため、0 から {least} までの固有値は {least} に描かれます。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The first eigenvalue is always 0 and does not count. The others rise with no clear gap, so the graph suggests no k.</source>
   <translation>最初の固有値は常に 0 なので数えません。残りは明確なギャップなく増えるため、グラフは k を示唆しません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Rank of the eigenvalue, k</source>
   <translation>固有値の順位 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalue</source>
   <translation>固有値</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues</source>
   <translation>固有値</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The eigenvalues leap after the first {k}, which suggests k = {k}.</source>
   <translation>最初の {k} 個の後で固有値が急増するため、k = {k} が適切と考えられます。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues, on a log axis. Each low one is a piece that comes away easily. Click the last one before a leap to set k.</source>
   <translation>固有値を対数軸で示します。小さい固有値は、切り離しやすい部分に対応します。急増する直前の固有値をクリックして k を設定します。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Color by eigenvector</source>
   <translation>固有ベクトルで色分け</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>There is no graph yet.</source>
   <translation>グラフはまだありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Building the graph…</source>
   <translation>グラフを作成中…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>gap</source>
   <translation>ギャップ</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>There is no advice on k for this method.</source>
   <translation>この手法には k についての助言はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Method</source>
   <translation>手法</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Advice on k</source>
   <translation>k の助言</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Tree</source>
   <translation>木</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Choose ε</source>
   <translation>ε の選択</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Type the numbers that mean “no answer”, with spaces between them. Cells that hold them count as missing. Leave the field empty to read every cell as a number.</source>
   <translation>「無回答」を表す数値を、スペースで区切って入力してください。その数値のセルは欠損値として扱います。空欄にすると、すべてのセルを数値として読み込みます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>For example: 98 99 -1</source>
   <translation>例: 98 99 -1</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Missing codes</source>
   <translation>欠損値コード</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter by name</source>
   <translation>名前で絞り込む</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Press Enter to select all the columns that match.</source>
   <translation>Enter キーで、一致する列をすべて選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Group the rows, transpose the table, or add ratios and shares.</source>
   <translation>行の集計、表の転置、比率や構成比の追加を行います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put the values in order, from lowest to highest.</source>
   <translation>値を低いものから高いものへ順に並べます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Change the selected columns</source>
   <translation>選択した列を変更</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter</source>
   <translation>フィルター</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put in order…</source>
   <translation>順序を指定…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Reshape</source>
   <translation>変形</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>Auto: {steps}</source>
   <translation>自動: {steps}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>median</source>
   <translation>中央値</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>logarithm</source>
   <translation>対数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>log</source>
   <translation>対数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Number</source>
   <translation>数値</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Scale</source>
   <translation>順序尺度</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Yes/no</source>
   <translation>はい/いいえ</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Category</source>
   <translation>カテゴリ</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Text</source>
   <translation>文字列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Describe</source>
   <translation>説明用</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Ignore</source>
   <translation>無視</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds numbers from {low} to {high}.</source>
   <translation>{low}～{high} の数値が入っています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{codes} {n:counts|count} as “no answer”.</source>
   <translation>{codes} は「無回答」として扱います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed, so its logarithm is used.</source>
   <translation>分布が歪んでいるため、対数をとります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>zero</source>
   <translation>ゼロ</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>left out</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:code|codes} {codes}</source>
   <translation>コード {codes}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:,} {n:value|values}</source>
   <translation>{n:,} 種類</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{low} to {high}</source>
   <translation>{low}～{high}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds {n:,} different {n:value|values}, such as “{first}”.</source>
   <translation>「{first}」など {n:,} 種類の値が入っています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its role and order: {values}.</source>
   <translation>役割と順序は手動で指定されています: {values}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>The file declares its role and values: {values}.</source>
   <translation>役割と値はファイルで定義されています: {values}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is often blank and never 0.</source>
   <translation>空白が多く、0 はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It {reason}.</source>
   <translation>{reason}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It has no values.</source>
   <translation>値がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its logarithm.</source>
   <translation>対数をとるよう手動で指定されています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed and has negative values, so a symmetric logarithm is used.</source>
   <translation>分布が歪んでいて負の値もあるため、対称対数をとります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Most rows have the same value, so its weight is lowered.</source>
   <translation>ほとんどの行が同じ値のため、重みを下げます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>A few far values would squeeze the rest together, so its weight is raised.</source>
   <translation>少数の離れた値のせいで残りの値が密集しないよう、重みを上げます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Missing cells count as 0.</source>
   <translation>欠損セルは 0 として扱います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Rows with no value here are left out.</source>
   <translation>この列に値がない行は除外します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>symmetric logarithm</source>
   <translation>対称対数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>sym. log</source>
   <translation>対称対数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Auto: none</source>
   <translation>自動: なし</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Amounts or measurements, such as an income.</source>
   <translation>収入などの数量や測定値です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Answers with an order, such as “disagree” to “agree”.</source>
   <translation>「反対」から「賛成」までのように、順序のある回答です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Two values, counted as 1 and 0.</source>
   <translation>2 種類の値で、1 と 0 として扱います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Values with no order, such as regions.</source>
   <translation>地域など、順序のない値です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Days or moments in time.</source>
   <translation>日付または日時です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>A number or a code that only tells the rows apart.</source>
   <translation>行を区別するためだけの番号やコードです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Free text, which cannot be clustered.</source>
   <translation>自由記述の文字列で、クラスタリングには使えません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column helps to form the clusters.</source>
   <translation>この列をクラスタリングに使います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column does not form the clusters, but appears in their profiles.</source>
   <translation>この列はクラスタリングには使わず、プロファイルに表示します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column is only kept in the table and in exports.</source>
   <translation>この列は表とエクスポートに残すだけです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Automatic scaling takes the logarithm if the column is skewed.</source>
   <translation>尺度調整が「自動」の場合、分布が歪んだ列は対数をとります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The values are only scaled.</source>
   <translation>値の尺度調整だけを行います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Logarithm</source>
   <translation>対数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ratios count, so 1 to 10 is as far as 10 to 100.</source>
   <translation>比で測るため、1 と 10 の距離は 10 と 100 の距離と同じになります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{name} and {n:,} more {n:column|columns}</source>
   <translation>{name} ほか {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>First select one or more columns in the list.</source>
   <translation>先に一覧で列を 1 つ以上選択してください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only numbers and scales can be transformed.</source>
   <translation>変換できるのは数値と順序尺度だけです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Text is not clustered, so its missing cells need no value.</source>
   <translation>文字列はクラスタリングに使わないため、欠損セルの補完は不要です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>To put a column's values in order, first give it the role Category.</source>
   <translation>値の順序を指定するには、先に列の役割を「カテゴリ」にしてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Default ({fill})</source>
   <translation>既定（{fill}）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ids and text cannot be used this way. Choose another role first.</source>
   <translation>ID と文字列はこの用途には使えません。先に別の役割を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{n:,} of {m:,}</source>
   <translation>{m:,} 列中 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>These columns have more than {limit:,} different values. Select fewer columns.</source>
   <translation>これらの列の値は {limit:,} 種類を超えています。選択する列を減らしてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Name the numbers that mean “no answer”, such as 99.</source>
   <translation>99 など、「無回答」を表す数値を指定します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Follow the Missing field in the left panel.</source>
   <translation>左パネルの「欠損値」の設定に従います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Missing codes…</source>
   <translation>欠損値コード…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only a column of numbers can have missing codes.</source>
   <translation>欠損値コードを指定できるのは数値の列だけです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Transformation</source>
   <translation>変換</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Before</source>
   <translation>処理前</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>After</source>
   <translation>処理後</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Reason</source>
   <translation>理由</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Hold Ctrl or Shift to select several columns, and change them together.</source>
   <translation>Ctrl か Shift を押しながら複数の列を選択すると、まとめて変更できます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>How many cells have no value, and what is done about them.</source>
   <translation>値のないセルの数と、その扱いです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What kind of values the column holds.</source>
   <translation>列に入っている値の種類です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Whether the column forms the clusters, only describes them, or is ignored.</source>
   <translation>列をクラスタリングに使うか、クラスタの説明だけに使うか、無視するかを示します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What is done to the values before they are scaled.</source>
   <translation>尺度調整の前に値に施す処理です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are in the table.</source>
   <translation>表にあるままの値です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are clustered: filled, transformed and without outliers.</source>
   <translation>クラスタリングに使う値です。補完と変換を行い、外れ値を除いてあります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Why the column is treated this way.</source>
   <translation>列をこのように扱う理由です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} selected)</source>
   <translation>名前（{n:,} 列を選択）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} of {m:,})</source>
   <translation>名前（{m:,} 列中 {n:,} 列）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Not clustered</source>
   <translation>対象外</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>{codes} {count:is|are} taken to mean “no answer” in {n:,} {n:column|columns}.</source>
   <translation>{n:,} 個の列で、{codes} を「無回答」とみなしています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Blank cells count as 0 in {n:,} {n:column|columns}.</source>
   <translation>{n:,} 個の列で、空白のセルを 0 として扱います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>There {n:is|are} {n:,} more {n:note|notes}.</source>
   <translation>ほかに {n:,} 件の注記があります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Read as numbers</source>
   <translation>数値として読む</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use the median</source>
   <translation>中央値を使う</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Leave them out</source>
   <translation>行を除外</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use no logarithms</source>
   <translation>対数をとらない</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Show in the table</source>
   <translation>表で表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>Show or hide the notes</source>
   <translation>注記の表示/非表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>{n:,} {n:note|notes}</source>
   <translation>注記 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Drag the values into order, or press Ctrl+Up and Ctrl+Down. They become a scale, and are clustered as 1, 2, 3 and so on.</source>
   <translation>値をドラッグするか、Ctrl+↑ と Ctrl+↓ で並べ替えてください。値は順序尺度になり、1、2、3… としてクラスタリングされます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Use this order</source>
   <translation>この順序を使う</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Put in order</source>
   <translation>順序を指定</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Values, from lowest to highest</source>
   <translation>値（低い順）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the lowest.</source>
   <translation>この値はすでに最も低い位置にあります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the highest.</source>
   <translation>この値はすでに最も高い位置にあります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move up</source>
   <translation>上へ移動</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move down</source>
   <translation>下へ移動</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Reverse</source>
   <translation>逆順にする</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Lowest</source>
   <translation>最も低い</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Highest</source>
   <translation>最も高い</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/painting.py" />
   <source>It holds plain numbers.</source>
   <translation>通常の数値が入っています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>These rows look like transactions: “{column}” repeats beside a date and an amount. To find groups of customers, first make one row for each.</source>
   <translation>取引データのようです。日付と金額があり、「{column}」が繰り返し現れます。顧客のグループを見つけるには、まず顧客ごとに 1 行にまとめてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>The table has no rows.</source>
   <translation>表に行がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>This needs two columns of numbers.</source>
   <translation>数値の列が 2 つ必要です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each customer…</source>
   <translation>顧客ごとに 1 行…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Transpose…</source>
   <translation>転置…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Ratio of two columns…</source>
   <translation>2 列の比率…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Shares of the row’s total…</source>
   <translation>行の合計に対する構成比…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Undo</source>
   <translation>元に戻す</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each</source>
   <translation>1 行にまとめる</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Choose how…</source>
   <translation>方法を選ぶ…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Working out the preview…</source>
   <translation>プレビューを計算しています…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>These choices give no table.</source>
   <translation>この設定では表を作れません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Preview: {n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>プレビュー: {n:,} 行、{m:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Turns a list of transactions into one row for each customer: how often they bought, how much they spent, and how long ago.</source>
   <translation>取引の一覧を顧客ごとに 1 行にまとめ、購入回数、購入金額、最後の購入からの日数を求めます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>One row for each customer</source>
   <translation>顧客ごとに 1 行</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Customer</source>
   <translation>顧客</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Each value of this column becomes one row.</source>
   <translation>この列の値ごとに 1 行になります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Amount</source>
   <translation>金額</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The column to add up.</source>
   <translation>合計する列です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Times quantity</source>
   <translation>掛ける数量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Use this if the amount is the price of one unit.</source>
   <translation>金額が単価のときに使います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Invoice</source>
   <translation>伝票</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows with the same value count as one transaction.</source>
   <translation>同じ値の行は 1 回の取引として数えます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Spending by</source>
   <translation>金額の内訳</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Adds a total for each value of this column.</source>
   <translation>この列の値ごとの合計を追加します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Gives the days since the last transaction.</source>
   <translation>最後の取引からの日数を求めます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days up to the last date in the file</source>
   <translation>ファイル内の最後の日付まで日数を数える</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days to</source>
   <translation>基準日</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose a column of dates.</source>
   <translation>先に日付の列を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>To choose a day, clear the box above.</source>
   <translation>日付を選ぶには、上のチェックを外してください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows after this day are left out.</source>
   <translation>この日より後の行は除外します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The last date in the file</source>
   <translation>ファイル内の最後の日付</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose an amount.</source>
   <translation>先に金額を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Turns each column of numbers into a row, and each row into a column. Use it when the things to cluster are the columns, such as samples with one row for each gene.</source>
   <translation>数値の各列を行に、各行を列にします。行が遺伝子で列がサンプルの表のように、クラスタリングしたいものが列に並んでいるときに使います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The values of this column become the names of the new columns.</source>
   <translation>この列の値が新しい列の名前になります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Adds a column with one column divided by another, such as debt by income.</source>
   <translation>負債 ÷ 収入のように、ある列を別の列で割った列を追加します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divides each ticked column by the row’s total of all the ticked ones. The clusters then follow what a row is made of, and not how large it is.</source>
   <translation>チェックした各列を、その行のチェックした列の合計で割ります。クラスタは行の大きさではなく、内訳で決まるようになります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Transpose</source>
   <translation>転置</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Names from</source>
   <translation>列名にする列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Row numbers</source>
   <translation>行番号</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Ratio of two columns</source>
   <translation>2 列の比率</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divide</source>
   <translation>分子</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The numerator.</source>
   <translation>割られる列です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>By</source>
   <translation>分母</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The denominator.</source>
   <translation>割る列です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Shares of the row’s total</source>
   <translation>行の合計に対する構成比</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Swap</source>
   <translation>入れ替え</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Tick all</source>
   <translation>すべて選択</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Columns of the table</source>
   <translation>表の列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Press Enter to change the selected columns.</source>
   <translation>Enter キーで、選択した列を変更します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>No column has such a name. Clear the filter to see them all.</source>
   <translation>該当する名前の列はありません。フィルターを消すと、すべての列が表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Known classes</source>
   <translation>既知のクラス</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Agreement between the methods</source>
   <translation>手法間の一致度</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Classes</source>
   <translation>クラス</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Chosen: {method}, with {k:,} {k:cluster|clusters}.</source>
   <translation>選んだ手法：{method}（{k:,} クラスタ）。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>The rows form one group.</source>
   <translation>行は全体で 1 つのグループです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>No method could be chosen.</source>
   <translation>手法を選べませんでした。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Trying the methods…</source>
   <translation>手法を試しています…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Stopped before it chose a method.</source>
   <translation>手法を選ぶ前に停止しました。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Each method has its default settings, and the data set's k if it needs one.</source>
   <translation>各手法は既定の設定で、k が必要ならデータセットの k を使います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Gray is noise. Click a plot to open that data with that method.</source>
   <translation>灰色はノイズです。図をクリックすると、そのデータをその手法で開きます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Methods against data sets</source>
   <translation>手法とデータセットの一覧</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Click to open it.</source>
   <translation>クリックすると開きます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Adjusted Rand index: 1 (deepest blue) is the same grouping, and 0 is chance.</source>
   <translation>調整ランド指数：1（最も濃い青）は同じ分け方、0 は偶然と同程度です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>AGREEMENT</source>
   <translation>一致度</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Every method on this data</source>
   <translation>このデータに対するすべての手法</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Click a plot to use its method.</source>
   <translation>図をクリックすると、その手法を使います。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Colors match the clusters in use, and gray is noise.</source>
   <translation>色は使用中のクラスタに合わせてあり、灰色はノイズです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show the plot</source>
   <translation>プロットを表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show every method</source>
   <translation>すべての手法を表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Here noise counts as one more group.</source>
   <translation>ここではノイズも 1 つのグループとして数えます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Methods</source>
   <translation>手法</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Gallery</source>
   <translation>ギャラリー</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Every method on the data sets of the gallery</source>
   <translation>ギャラリーのデータセットに対するすべての手法</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Pinned results</source>
   <translation>固定した結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Any two pinned results, and the rows that move</source>
   <translation>固定した任意の 2 つの結果と、移動する行</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Runs in step</source>
   <translation>同時再生</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Another file</source>
   <translation>別のファイル</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Label a later file, and see what has changed</source>
   <translation>後の時期のファイルにラベルを付け、変化を確認します</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Compare ({n})…</source>
   <translation>比較 ({n})…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Choose the rows to label</source>
   <translation>ラベルを付けるファイルを選択</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>There is no finished run to pin.</source>
   <translation>固定できる完了した実行がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. These figures are of the earlier result.</source>
   <translation>結果が変わりました。この数値は以前の結果のものです。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Compare again</source>
   <translation>もう一度比較</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Shares and drift</source>
   <translation>割合とドリフト</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Who moved</source>
   <translation>移動した対象</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Choose next month’s file, or drop it here. Its rows get these segments, and this page shows what has changed: the shares, the columns, and who moved.</source>
   <translation>翌月のファイルを選ぶか、ここにドロップしてください。各行にこのセグメントが割り当てられ、割合、列、移動した対象の変化がこのページに表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. Compare again first.</source>
   <translation>結果が変わりました。先にもう一度比較してください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Then: {then} · Now: {now}</source>
   <translation>前回: {then} · 今回: {now}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Unlike any segment ({n:,})</source>
   <translation>どのセグメントにも似ない ({n:,})</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Export the labeled rows…</source>
   <translation>ラベル付きの行をエクスポート…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Labeling the rows of “{name}”…</source>
   <translation>「{name}」の行にラベルを付けています…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Save the labeled rows</source>
   <translation>ラベルを付けた行を保存</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then</source>
   <translation>前回</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Now</source>
   <translation>今回</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Change</source>
   <translation>変化</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Mean or share</source>
   <translation>平均または割合</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Effect size</source>
   <translation>効果量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Farthest out in</source>
   <translation>最も離れた列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Value</source>
   <translation>値</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Nearest row has</source>
   <translation>最も近い行の値</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>× the limit</source>
   <translation>限界の倍数</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then (gray), now</source>
   <translation>前回 (灰色)、今回</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Labeled as</source>
   <translation>ラベル</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>The effect size is the change of a mean in earlier standard deviations, or Cohen’s h for a share: 0.2 is small, 0.5 medium and 0.8 large. A category shows the value that changed most.</source>
   <translation>効果量は、平均の変化を前回の標準偏差で測ったもの、割合では Cohen の h です。0.2 は小、0.5 は中、0.8 は大です。カテゴリでは最も変化した値を示します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>To see who moved, choose an id that both files have.</source>
   <translation>移動した対象を見るには、両方のファイルにある ID を選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Shares then and now</source>
   <translation>前回と今回の割合</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Drift of the columns</source>
   <translation>列のドリフト</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} {m:column|columns} drifted</source>
   <translation>{m:,} 列のうち {n:,} 列がドリフトしました</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Rows unlike any segment</source>
   <translation>どのセグメントにも似ていない行</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} rows {n:is|are} unlike any segment ({share:.1%}).</source>
   <translation>{m:,} 行のうち {n:,} 行はどのセグメントにも似ていません ({share:.1%})。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Click a band or a cell to list its ids.</source>
   <translation>帯またはセルをクリックすると、その ID が一覧表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>List those who moved</source>
   <translation>移動した対象を一覧表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Ids in the chosen cells</source>
   <translation>選んだセルの ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>No id</source>
   <translation>ID なし</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>In a file like the earlier one, about 1% or fewer are.</source>
   <translation>前回と同様のファイルでは、約 1% 以下です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Match rows by</source>
   <translation>行の照合に使う列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} listed</source>
   <translation>{n:,} 件を表示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Notes on the new file</source>
   <translation>新しいファイルについての注記</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Colors are those of the diagram. While rows are selected, the rest are pale.</source>
   <translation>色はフロー図と同じです。行を選択している間、ほかの点は薄く表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Name of the pin</source>
   <translation>固定した結果の名前</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Rename</source>
   <translation>名前を変更</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>The present result</source>
   <translation>現在の結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>This result is not pinned.</source>
   <translation>この結果は固定されていません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Pin this run, and then change the method, k or the columns. This page shows which rows move.</source>
   <translation>この実行を固定してから、手法、k、または列を変えてください。どの行が移動するかがこのページに表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>From</source>
   <translation>比較元</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>To</source>
   <translation>比較先</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Both sides are the same result. Change the method, k or the columns.</source>
   <translation>両側とも同じ結果です。手法、k、または列を変えてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} in only one of the two, and not compared.</source>
   <translation>{n:,} 行は片方にしかないため、比較していません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} no longer in the data, and cannot be shown or selected.</source>
   <translation>{n:,} 行は現在のデータにないため、表示も選択もできません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>A box holds the middle half of the values, with a line at the median and a diamond at the mean. Whiskers reach the farthest value within 1.5 box heights. The dashes are the median of all rows.</source>
   <translation>箱は値の中央の半分で、線は中央値、ひし形は平均です。ひげは箱の高さの 1.5 倍以内で最も遠い値まで伸びます。破線はすべての行の中央値です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>Box plots of {column}</source>
   <translation>{column} の箱ひげ図</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Make one segment of this and another. New rows and exports follow.</source>
   <translation>このセグメントを別のセグメントと 1 つにします。新しい行とエクスポートにも反映されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Type a name, or clear it for the suggested one</source>
   <translation>名前を入力します。空にすると提案された名前に戻ります</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Description</source>
   <translation>説明</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Describe this segment in your own words</source>
   <translation>このセグメントを自分の言葉で説明</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Report or slides…</source>
   <translation>レポート・スライド…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Save the findings as slides, a PDF or a web page</source>
   <translation>結果をスライド、PDF、Web ページとして保存します</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>List rows</source>
   <translation>行を一覧</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Unmerge</source>
   <translation>統合を解除</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merge with</source>
   <translation>統合する相手</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merging needs two segments.</source>
   <translation>統合には 2 つのセグメントが必要です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Click a segment to see what sets it apart, and to name it.</source>
   <translation>セグメントをクリックすると、特徴を見たり名前を付けたりできます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Run to the end</source>
   <translation>最後まで実行</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The preview of k = {k} is on the Plot page. Click that k to see it here.</source>
   <translation>k = {k} のプレビューはプロットのページにあります。その k をクリックすると、ここに表示されます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The {n:,} largest of {k:,} segments are shown.</source>
   <translation>{k:,} 個のセグメントのうち、大きい {n:,} 個を表示しています。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Every row is noise. Change the method’s settings to find segments.</source>
   <translation>すべての行がノイズです。セグメントを見つけるには手法の設定を変えてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The segments are compared here once the run has ended.</source>
   <translation>実行が終わると、ここでセグメントを比較できます。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Table</source>
   <translation>表</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Box plots</source>
   <translation>箱ひげ図</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Lines</source>
   <translation>折れ線</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All columns</source>
   <translation>すべての列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Means of the values in the file, and shares of each answer.</source>
   <translation>ファイルの値の平均と、各回答の割合です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Medians of the values in the file, and shares of each answer.</source>
   <translation>ファイルの値の中央値と、各回答の割合です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Sums of the values, and counts of each answer. Dates and scales have none.</source>
   <translation>値の合計と、各回答の件数です。日付と順序尺度には合計がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s part of the total. Compare it with its share of the rows.</source>
   <translation>合計に占める各セグメントの割合です。行の割合と比べてください。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All rows are 100, so 200 is twice their mean. Negative values have no index.</source>
   <translation>すべての行を 100 とし、200 はその平均の 2 倍です。負の値には指数がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>The tint is full at 1.5 standard deviations from the mean of all rows.</source>
   <translation>すべての行の平均から 1.5 標準偏差で、色が最も濃くなります。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Show the share of each answer of a scale, in their order</source>
   <translation>順序尺度の各回答の割合を順に表示します</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Widen</source>
   <translation>広げる</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Hide the side pane, to see more segments at once</source>
   <translation>横のペインを隠して、より多くのセグメントを表示します</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s mean, in standard deviations from the mean of all rows. A hollow point lies beyond the edge. Click a point to list its rows.</source>
   <translation>各セグメントの平均を、すべての行の平均との差（標準偏差）で示します。白抜きの点は端の外にあります。点をクリックすると、その行を一覧します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Figures to show</source>
   <translation>表示する数値</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Columns to show</source>
   <translation>表示する列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each answer</source>
   <translation>回答ごと</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Low mean</source>
   <translation>平均が低い</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>High mean</source>
   <translation>平均が高い</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Standard deviations from the mean of all rows</source>
   <translation>すべての行の平均との差（標準偏差）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Profile lines</source>
   <translation>プロファイルの折れ線</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>{column}: {own}, against {all} overall</source>
   <translation>{column}: {own}（全体 {all}）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The chance of so large a difference if the segments did not differ, corrected for the number of tests by Holm’s method. A clustered column is not tested, because the segments were made to differ in it.</source>
   <translation>セグメントに差がない場合に、これほど大きな差が出る確率です。検定の数を Holm 法で補正しています。クラスタリングに使った列は、差が出るようにセグメントを作ったため検定しません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{column}: yes</source>
   <translation>{column}: はい</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Effect</source>
   <translation>効果量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>How well the column tells the segments apart, from 0 to 1. It is the correlation ratio (eta) for numbers, and Cramér’s V for categories.</source>
   <translation>この列がセグメントをどれだけ区別するかを 0 から 1 で示します。数値では相関比（イータ）、カテゴリではクラメールの V です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{n:,} {n:row has|rows have} a value. Click to list the rows.</source>
   <translation>{n:,} 行に値があります。クリックすると行を一覧します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The middle half is from {low} to {high}.</source>
   <translation>中央の半分は {low} から {high} です。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Nor is this one, as it shares a source with a clustered column.</source>
   <translation>この列も、クラスタリングに使った列と元のデータが共通するため、検定しません。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Chi-squared test</source>
   <translation>カイ二乗検定</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Kruskal-Wallis test</source>
   <translation>クラスカル・ウォリス検定</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>~ means that it rests on few rows, and is rough.</source>
   <translation>~ は、行が少ないため大まかな値であることを示します。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Profiles of the segments</source>
   <translation>セグメントのプロファイル</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Rows and share</source>
   <translation>行数と割合</translation>
  </message>
  <message>
   <location filename="../../gui/pages/tabs.py" />
   <source>Pages</source>
   <translation>ページ</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>It has no effect while “{name}” is “{value}”.</source>
   <translation>「{name}」が「{value}」の間は効果がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is the sweep's result. Choose a start to run afresh.</source>
   <translation>これは k の走査で得た結果です。初期値を選ぶと新たに実行します。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>METHOD</source>
   <translation>手法</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The starting centers are run once, as they are.</source>
   <translation>初期中心はそのまま 1 回だけ実行されます。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is for a k-means run from centers placed by hand.</source>
   <translation>手動で配置した中心から k-means を実行したときに使えます。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The best search goes on from the end of this run.</source>
   <translation>この実行の結果から、最良解の探索を続けます。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>k-means++ fills the {n:,} empty {n:slot|slots}.</source>
   <translation>残り {n:,} 個は k-means++ で補います。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Placed by hand</source>
   <translation>手動で配置</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>More settings</source>
   <translation>詳細設定</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This run has been improved.</source>
   <translation>この実行は改善済みです。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Wait for the run to end.</source>
   <translation>実行が終わるまでお待ちください。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>constant</source>
   <translation>定数</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>classes</source>
   <translation>クラス</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>scale</source>
   <translation>順序尺度</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>describes</source>
   <translation>説明用</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>ignored</source>
   <translation>無視</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>The usual columns</source>
   <translation>既定の列</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Ticked, its {n} values together weigh as one column.</source>
   <translation>チェックすると、{n} 種類の値を合わせて 1 列分の重みで扱います。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Columns to cluster</source>
   <translation>クラスタリングに使う列</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Show on the Columns page</source>
   <translation>列ページで表示</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Name the points by this column</source>
   <translation>この列を点の名前にする</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>To cluster it, give it another role on the Columns page.</source>
   <translation>クラスタリングに使うには、列ページで別の役割を指定してください。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Automatic: standardized columns</source>
   <translation>自動: 各列を標準化</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Standardized</source>
   <translation>標準化</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has mean 0 and variance 1.</source>
   <translation>各列の平均は 0、分散は 1 です。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Min–max</source>
   <translation>最小–最大</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column runs from 0 to 1.</source>
   <translation>各列の範囲は 0～1 です。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Robust</source>
   <translation>ロバスト</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has median 0 and interquartile range 1.</source>
   <translation>各列の中央値は 0、四分位範囲は 1 です。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Not scaled</source>
   <translation>尺度調整なし</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Distances are in the data's own units.</source>
   <translation>距離はデータの元の単位で測ります。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>What to do with a missing cell, unless its column has a choice of its own.</source>
   <translation>欠損セルの扱いです。列ごとの指定があれば、そちらを優先します。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:note|notes} on the Columns page</source>
   <translation>列ページに注記 {n:,} 件</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>See the Columns page</source>
   <translation>列ページを見る</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Put the left-out rows back</source>
   <translation>除外した行を戻す</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:row|rows}, {used:,} of {m:,} {m:column|columns}</source>
   <translation>{n:,} 行、{m:,} 列中 {used:,} 列を使用</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:logarithm|logarithms}</source>
   <translation>対数 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>DATA</source>
   <translation>データ</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{name} (edited)</source>
   <translation>{name}（編集済み）</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Choose a data set</source>
   <translation>データセットを選択</translation>
  </message>
  <message>
   <location filename="../../gui/panels/gallery.py" />
   <source>Data sets</source>
   <translation>データセット</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Paint at least {k:,} points, or type them in the table</source>
   <translation>点を {k:,} 個以上描くか、表に入力してください</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Iteration controls</source>
   <translation>反復の操作</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>There is nothing to run yet</source>
   <translation>実行できるデータがまだありません</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>This is the start.</source>
   <translation>ここが最初です。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Canceled. Press Play to go on</source>
   <translation>キャンセルしました。「再生」で再開します</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>The run has ended.</source>
   <translation>実行は終了しています。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Change the points, then press Play</source>
   <translation>点を編集してから「再生」を押します</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Press Play to start</source>
   <translation>「再生」を押すと始まります</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Filled by k-means++. Click on the canvas or type to place it.</source>
   <translation>k-means++ で補います。自分で配置するには、キャンバスをクリックするか値を入力します。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Starting centers</source>
   <translation>初期中心</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Timeline</source>
   <translation>タイムライン</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Drag to move through the run.</source>
   <translation>ドラッグして実行の中を移動します。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/editing.py" />
   <source>Copied</source>
   <translation>コピーしました</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Something went wrong inside Centroid Lab. Your work is still open.</source>
   <translation>Centroid Lab の内部でエラーが発生しました。作業内容は失われていません。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>They are also in “{name}”.</source>
   <translation>この内容は「{name}」にも記録されています。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details…</source>
   <translation>詳細…</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details of the error</source>
   <translation>エラーの詳細</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Click</source>
   <translation>クリック</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Place a center</source>
   <translation>中心を配置</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag a center</source>
   <translation>中心をドラッグ</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Move it, and start again from there</source>
   <translation>中心を動かし、そこからやり直す</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right click, Delete</source>
   <translation>右クリック、Delete</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Remove a center</source>
   <translation>中心を削除</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag, Shift+arrows</source>
   <translation>ドラッグ、Shift+矢印キー</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, or turn the 3-D view</source>
   <translation>表示を移動、3-D 表示では回転</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right drag, Shift+drag</source>
   <translation>右ドラッグ、Shift+ドラッグ</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, with any tool</source>
   <translation>表示を移動（どのツールでも）</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Wheel, F</source>
   <translation>ホイール、F</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Zoom; fit to the data</source>
   <translation>ズーム、データに合わせる</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Play or pause</source>
   <translation>再生/一時停止</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right, Left</source>
   <translation>→、←</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>One half-step forward or back</source>
   <translation>半ステップ進む、戻る</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>End, Home</source>
   <translation>End、Home</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Run to the end; back to the start</source>
   <translation>最後まで実行、最初に戻る</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Centers, spray, single points, eraser</source>
   <translation>中心、スプレー、点、消去</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Select rows with a lasso; leave them out</source>
   <translation>投げ縄で行を選択、選択した行を除外</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>See which cluster a new row would join</source>
   <translation>新しい行が入るクラスタを確認</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+1, Ctrl+2</source>
   <translation>Ctrl+1、Ctrl+2</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Plot page; the Columns page</source>
   <translation>プロットページ、列ページ</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+4, Ctrl+P</source>
   <translation>Ctrl+4、Ctrl+P</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Compare page; pin this run</source>
   <translation>比較ページ、実行を固定</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Point-and-click clustering. Free software under the MIT licence.</source>
   <translation>クリックで操作できるクラスタリング。MIT ライセンスのフリーソフトウェアです。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Mouse and keys</source>
   <translation>マウスとキーの操作</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>About</source>
   <translation>バージョン情報</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>The new data opens when you have finished here.</source>
   <translation>この操作が終わると新しいデータが開きます。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Clusters</source>
   <translation>クラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Choose k</source>
   <translation>k の選択</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Starts</source>
   <translation>初期値</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Results</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Saved “{name}”</source>
   <translation>「{name}」を保存しました</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to undo.</source>
   <translation>元に戻せる操作はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to redo.</source>
   <translation>やり直せる操作はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No changed data has been closed.</source>
   <translation>変更して閉じたデータはありません。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No center has been placed.</source>
   <translation>中心が配置されていません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method}</source>
   <translation>{method} を使う</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Weighing the evidence</source>
   <translation>結果を評価中</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Start again</source>
   <translation>再実行</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method} with k = {k}</source>
   <translation>{method} を k = {k} で使う</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>k = {k}</source>
   <translation>k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Trying each k…</source>
   <translation>各 k を試しています…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>The sweep was stopped before it could advise.</source>
   <translation>推奨する k が決まる前に走査を停止しました。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Choose some data first.</source>
   <translation>先にデータを選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>It always falls. Look for a sharp elbow well below the gray band, which is where data with no groups would lie.</source>
   <translation>この値は常に減少します。灰色の帯（グループのないデータの場合）より十分下にある、はっきりしたエルボーを探します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Inertia + λ·k·ln n</source>
   <translation>平方和 + λ·k·ln n</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays put as you move λ.</source>
   <translation>クラスタを増やすごとにペナルティを加えます。最小の点が最良で、λ を動かしても変わらなければ信頼できます。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Mean silhouette</source>
   <translation>平均シルエット</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Higher is better. Skewed data with no groups can score high too.</source>
   <translation>大きいほど良好です。ただし、分布が歪んでいると、グループがなくても高くなることがあります。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Calinski-Harabasz</source>
   <translation>Calinski-Harabasz</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Spread between clusters over spread within them. Look for a clear peak, not a steady climb.</source>
   <translation>クラスタ間とクラスタ内のばらつきの比です。単調な増加ではなく、はっきりしたピークを探します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined for one cluster, or when the inertia is 0.</source>
   <translation>クラスタが 1 つの場合や、平方和が 0 の場合は定義されません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Davies-Bouldin</source>
   <translation>Davies-Bouldin</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How much each cluster overlaps its closest rival. Lower is better.</source>
   <translation>各クラスタが、最も似たクラスタとどれだけ重なるかを表します。小さいほど良好です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Gap statistic</source>
   <translation>ギャップ統計量</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How far the inertia lies below that of data with no groups. Near or under 0, the clusters are no better than chance.</source>
   <translation>グループのないデータと比べて平方和がどれだけ小さいかを表します。0 付近かそれ以下なら、偶然と変わりません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined when the inertia is 0.</source>
   <translation>平方和が 0 の場合は定義されません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>{score} for each k</source>
   <translation>k ごとの {score}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>This method does not seek the lowest inertia, so a good k may show no elbow. The gray band is k-means on data with no groups.</source>
   <translation>この手法はイナーシャの最小化を目指さないため、良い k でもエルボーが出ないことがあります。灰色の帯は、グループのないデータでの k-means です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>elbow</source>
   <translation>エルボー</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>lowest</source>
   <translation>最小</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Number of clusters, k</source>
   <translation>クラスタ数 k</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability</source>
   <translation>最低の安定性</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained</source>
   <translation>説明率</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest</source>
   <translation>最小</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>The number of clusters.</source>
   <translation>クラスタの数です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability is the weakest cluster's Jaccard overlap with resampled clusters.</source>
   <translation>最低の安定性は、最も弱いクラスタと再標本のクラスタとの Jaccard 係数です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained is the share of the variance that lies between clusters.</source>
   <translation>説明率は、分散のうちクラスタ間にある割合です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest is the smallest cluster's share of the rows.</source>
   <translation>最小は、最も小さいクラスタが占める行の割合です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Stability, variance explained and smallest cluster for each k</source>
   <translation>k ごとの安定性、分散の説明率、最小のクラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Click to use k = {k}.</source>
   <translation>クリックで k = {k} を使います。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>How rows flow from one k to the next</source>
   <translation>k を増やしたときの行の流れ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Clean splits suggest real groups. Much crossing suggests arbitrary cuts.</source>
   <translation>きれいに分岐するなら実在するグループ、交差が多いなら恣意的な分割と考えられます。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Rows, by cluster</source>
   <translation>クラスタ別の行</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Click to use.</source>
   <translation>k = {k}: {value}。クリックで使います。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Point to preview, click to use.</source>
   <translation>k = {k}: {value}。ポイントでプレビュー、クリックで適用。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Score for each k</source>
   <translation>k ごとの指標</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Bold: advised. Tinted: in use.</source>
   <translation>太字: 推奨。色付き: 使用中。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>The last k to try</source>
   <translation>試す k の上限</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Point at a k to preview it. Click to use it.</source>
   <translation>k をポイントでプレビュー、クリックで適用します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Curve</source>
   <translation>曲線</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Log axis</source>
   <translation>対数軸</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Flows</source>
   <translation>流れ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Play through</source>
   <translation>順に再生</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>auto</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Up to k</source>
   <translation>k の上限</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>{n:,} {n:row is|rows are} marked on the canvas, as not of {n:its|their} cluster's main class.</source>
   <translation>所属クラスタの最多クラスと異なる {n:,} 行に、キャンバス上で印を付けています。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Rows by class and cluster</source>
   <translation>クラス別・クラスタ別の行数</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>1 is a perfect match, and 0 is what chance would give.</source>
   <translation>1 は完全な一致、0 は偶然と同程度です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} with no known class.</source>
   <translation>クラスが不明な {n:,} 行は含みません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>ADJUSTED RAND INDEX</source>
   <translation>調整ランド指数</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} of generated noise or added points.</source>
   <translation>生成されたノイズや追加した点の {n:,} 行は含みません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Class</source>
   <translation>クラス</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>If a column holds the true classes, choose it above.</source>
   <translation>正解のクラスを含む列があれば、上で選んでください。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Assign the points, or run to the end, to compare them.</source>
   <translation>比較するには、点を割り当てるか最後まで実行してください。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>The generator's groups</source>
   <translation>生成時のグループ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Measured in the scaled space. The table is in the data's own units.</source>
   <translation>尺度調整後の空間で測っています。表は元の単位です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers, once assigned.</source>
   <translation>割り当て後の、各点から中心までの距離の二乗和です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers.</source>
   <translation>各点から中心までの距離の二乗和です。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The stability of these clusters has not been tested.</source>
   <translation>これらのクラスタの安定性はまだ調べていません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Testing the clusters on resamples</source>
   <translation>再標本でクラスタを検証中</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>CLUSTERS</source>
   <translation>クラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>STABLE</source>
   <translation>安定</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>INERTIA</source>
   <translation>クラスタ内平方和</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row has|rows have} not been reached yet.</source>
   <translation>{n:,} 行にはまだ到達していません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row is|rows are} noise, in no cluster.</source>
   <translation>{n:,} 行はノイズで、どのクラスターにも属しません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>{shift:+.2f} standard deviations from the mean of all rows</source>
   <translation>全行の平均との差は標準偏差の {shift:+.2f} 倍</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Deviations from the mean</source>
   <translation>平均との差（標準偏差）</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the means</source>
   <translation>平均のヒートマップ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the centers</source>
   <translation>中心のヒートマップ</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>{share:.1%} of the clustered rows</source>
   <translation>対象の行の {share:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Select its rows</source>
   <translation>行を選択</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Double-click to rename it.</source>
   <translation>ダブルクリックで名前を変更します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Use the suggested name</source>
   <translation>提案された名前を使う</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Click to choose a color.</source>
   <translation>クリックして色を選びます。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>{arrow} {own} against {all}</source>
   <translation>{arrow} {own}（全体 {all}）</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>The spread of each column</source>
   <translation>各列の分布</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>Profile of cluster {n}</source>
   <translation>クラスタ {n} のプロファイル</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Stable means repeatable, not that the groups are real.</source>
   <translation>安定とは再現できるという意味で、グループが実在するとは限りません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Color the rows that change sides</source>
   <translation>所属が変わる行を色で示す</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Select them</source>
   <translation>それらを選択</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>{n:,} resamples</source>
   <translation>再標本 {n:,} 回</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>The palest points were in no resample.</source>
   <translation>最も薄い点は、どの再標本にも含まれませんでした。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>The sizes count {n:,} {n:outlier|outliers}, and the centers do not.</source>
   <translation>外れ値 {n:,} 件はサイズに含め、中心には含めません。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Inertia: {value}.</source>
   <translation>クラスタ内平方和: {value}。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Copy the sizes, this table and the inertia, with all their digits</source>
   <translation>サイズ、この表、平方和をすべての桁でコピーします</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export…</source>
   <translation>エクスポート…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export the table, with each row's cluster</source>
   <translation>各行のクラスタを付けて表をエクスポート</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>MEANS</source>
   <translation>平均</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>CENTERS</source>
   <translation>中心</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/chart.py" />
   <source>Silhouette of each row</source>
   <translation>各行のシルエット</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Work it out exactly</source>
   <translation>厳密に計算</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>MEAN SILHOUETTE</source>
   <translation>平均シルエット</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Select below 0</source>
   <translation>0 未満を選択</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Drag over bars to select.</source>
   <translation>棒をドラッグして選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Assign the points, or run to the end, to score them.</source>
   <translation>評価するには、点を割り当てるか最後まで実行してください。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>Selected</source>
   <translation>選択中</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>With gaps</source>
   <translation>欠損あり</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>Distance</source>
   <translation>距離</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>{cluster}, outlier</source>
   <translation>{cluster}、外れ値</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows of the data</source>
   <translation>データの行</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort up by this column</source>
   <translation>この列で昇順に並べ替え</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort down by this column</source>
   <translation>この列で降順に並べ替え</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Do not sort</source>
   <translation>並べ替えを解除</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Find text, or type: x &gt; 5</source>
   <translation>検索語、または x &gt; 5</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Compare a column with &gt;, &lt;, = or !=. Put ; between conditions.</source>
   <translation>列の値を &gt;、&lt;、=、!= で比較します。複数の条件は ; で区切ります。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows to list</source>
   <translation>表示する行</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Click a title to sort. Type to change a number. The last row adds a point, and Delete removes rows.</source>
   <translation>見出しのクリックで並べ替え、入力で数値を変更します。最終行で点を追加し、Delete で行を削除します。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>{n:,} of {total:,} {total:row|rows}</source>
   <translation>{total:,} 行中 {n:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/banner.py" />
   <source>Dismiss</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>{moved:,} of {n:,} rows {moved:moves|move} ({share:.1%}).</source>
   <translation>{n:,} 行のうち {moved:,} 行が移動します（{share:.1%}）。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Adjusted Rand index {value}</source>
   <translation>調整ランド指数 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Select the rows that move</source>
   <translation>移動する行を選択</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Each cluster is paired with its best match, in bold. All other rows move.</source>
   <translation>各クラスタを最もよく対応する相手と組にし、太字で示します。それ以外の行は移動とみなします。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Click a band or a cell to select its rows.</source>
   <translation>帯やセルをクリックすると、その行を選択します。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>From ↓  To →</source>
   <translation>比較元 ↓  比較先 →</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Cross-table</source>
   <translation>クロス集計表</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>No row moves.</source>
   <translation>移動する行はありません。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>Keep k = {k}</source>
   <translation>k = {k} のまま</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>There are no rows to cluster.</source>
   <translation>クラスタリングする行がありません。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>{n:,} {n:row|rows}</source>
   <translation>{n:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>Flow diagram</source>
   <translation>フロー図</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Data with no groups</source>
   <translation>グループのないデータ</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Chosen: k = {k}</source>
   <translation>選択中: k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/progress.py" />
   <source>Progress</source>
   <translation>進行状況</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Continue</source>
   <translation>続ける</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Stopped before it was finished.</source>
   <translation>完了する前に停止しました。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}, {share:.0%} noise</source>
   <translation>{k:,} クラスタ、ノイズ {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}</source>
   <translation>{k:,} クラスタ</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>On a sample of {n:,} rows.</source>
   <translation>抽出した {n:,} 行での結果です。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:class|classes}</source>
   <translation>{k:,} クラス</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Agreement with the classes: {value:.2f}</source>
   <translation>クラスとの一致度: {value:.2f}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>In use</source>
   <translation>使用中</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Stopped</source>
   <translation>停止しました</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Best fit</source>
   <translation>最適</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Click to use it.</source>
   <translation>クリックすると使います。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/column_colors.py" />
   <source>Coloring the points</source>
   <translation>点を色分けしています</translation>
  </message>
  <message>
   <location filename="../../core/analysis/cross_table.py" />
   <source>{n:,} small clusters</source>
   <translation>小さなクラスタ {n:,} 個</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+.1f} points</source>
   <translation>{change:+.1f} ポイント</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: new values</source>
   <translation>{column}: 新しい値</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: missing</source>
   <translation>{column}: 欠損</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+,.0f} days</source>
   <translation>{change:+,.0f} 日</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>negligible</source>
   <translation>ごくわずか</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>may be chance</source>
   <translation>偶然の可能性</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>small</source>
   <translation>小</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>medium</source>
   <translation>中</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>large</source>
   <translation>大</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>{moved:,} of the {both:,} in both files changed segment ({share:.1%}).</source>
   <translation>両方のファイルにある {both:,} 件のうち {moved:,} 件でセグメントが変わりました ({share:.1%})。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New: {new:,}. Gone: {gone:,}.</source>
   <translation>新規: {new:,}。離脱: {gone:,}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>No id could be matched. Check that the files use the same ids.</source>
   <translation>一致する ID がありません。両方のファイルが同じ ID を使っているか確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>“{column}” counts the rows of each file. If it is only a row number, these moves mean nothing.</source>
   <translation>「{column}」は各ファイルの行の連番です。単なる行番号なら、この移動に意味はありません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:row|rows} with no id.</source>
   <translation>除外: ID のない {n:,} 行。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} repeated {n:id|ids}, such as “{id}”.</source>
   <translation>除外: 「{id}」など、重複する ID {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} that leading zeros make ambiguous, such as “{id}”.</source>
   <translation>除外: 「{id}」など、先頭のゼロのために区別できない ID {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} whose row has no cluster.</source>
   <translation>除外: 行にクラスタがない ID {n:,} 件。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>{n:,} {n:id was|ids were} matched without leading zeros, such as “{then}” with “{now}”.</source>
   <translation>「{then}」と「{now}」など、{n:,} 件の ID は先頭のゼロを無視して照合しました。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New</source>
   <translation>新規</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Gone</source>
   <translation>離脱</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/unlike.py" />
   <source>A row is unlike any segment if, in the scaled columns, it is far from every earlier row that is in a segment: more than 1.25 times the distance within which 99% of the earlier rows have such a neighbor, and at least a quarter of a standard deviation.</source>
   <translation>スケーリング後の列で、セグメントに属する前回のどの行からも遠い行を、どのセグメントにも似ていないとみなします。遠いとは、前回の行の 99% がそのような近傍を持つ距離の 1.25 倍を超え、かつ標準偏差の 4 分の 1 以上であることです。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is lower: {own} on average, against {all} overall.</source>
   <translation>{column} が低めです。平均 {own}（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>These {rows} of the rows account for {share} of {column}.</source>
   <translation>行の {rows} で、{column} の {share} を占めます。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: “{level}” for {own}, against {all} overall.</source>
   <translation>{column}: 「{level}」が {own} です（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: yes for {own}, against {all} overall.</source>
   <translation>{column}: 「はい」が {own} です（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is earlier: {own} on average, against {all} overall.</source>
   <translation>{column} が早めです。平均 {own}（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is higher: {own} on average, against {all} overall.</source>
   <translation>{column} が高めです。平均 {own}（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is later: {own} on average, against {all} overall.</source>
   <translation>{column} が遅めです。平均 {own}（全体 {all}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: the median answer is “{own}”, against “{all}” overall.</source>
   <translation>{column}: 回答の中央値は「{own}」です（全体は「{all}」）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It has no rows.</source>
   <translation>行がありません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It is close to the overall average in every column.</source>
   <translation>どの列も全体の平均に近い値です。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Median</source>
   <translation>中央値</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Share of total</source>
   <translation>構成比</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Index</source>
   <translation>指数</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Stability is the mean overlap over resamples: stable from {stable}, dissolved up to {low}.</source>
   <translation>安定性は再標本での重なりの平均です。{stable} 以上は安定、{low} 以下は崩壊です。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>The rows are resampled and clustered again, and each cluster is compared with the most similar new one. Their Jaccard overlap is 1 if they have the same rows. A stable cluster comes back, but need not be well separated from the others.</source>
   <translation>行を再抽出してクラスタリングし直し、各クラスタを最も似た新しいクラスタと比べます。行がまったく同じなら Jaccard 係数は 1 です。安定したクラスタは再現されますが、ほかとよく分離しているとは限りません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>stable</source>
   <translation>安定</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>doubtful</source>
   <translation>不確か</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>dissolves</source>
   <translation>崩壊</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>too small</source>
   <translation>小さすぎ</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster is|clusters are} too small to judge.</source>
   <translation>{n:,} 個のクラスタは小さすぎて判断できません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:row changes|rows change} sides at least {share:.0%} of the time.</source>
   <translation>{n:,} 行は {share:.0%} 以上の頻度で所属が変わります。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>With fewer than two clusters, stability says nothing.</source>
   <translation>クラスタが 2 個未満では、安定性からは何もわかりません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Every cluster comes back when the rows are resampled.</source>
   <translation>行を再抽出しても、すべてのクラスタが再現されます。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster dissolves|clusters dissolve} when the rows are resampled, and may be due to chance.</source>
   <translation>行を再抽出すると {n:,} 個のクラスタが崩壊します。偶然の産物かもしれません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster comes|clusters come} back only in part when the rows are resampled.</source>
   <translation>行を再抽出すると、{n:,} 個のクラスタは一部しか再現されません。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>There were {n:,} resamples.</source>
   <translation>再標本は {n:,} 回です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Scaling</source>
   <translation>尺度調整</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the columns are put on one scale before distances are measured. Automatic also takes the logarithm of skewed amounts, weighs rare answers down, and sets outliers aside.</source>
   <translation>距離を測る前に、各列の尺度をそろえる方法です。「自動」ではさらに、分布が歪んだ数量の対数をとり、まれな回答の重みを下げ、外れ値を別扱いにします。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Standardize</source>
   <translation>標準化</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>What to do with a row that lacks a value.</source>
   <translation>欠損値のある行の扱い方です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with the median</source>
   <translation>中央値で補完</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with zero</source>
   <translation>ゼロで補完</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Leave the row out</source>
   <translation>行を除外</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The clustering method.</source>
   <translation>クラスタリングの手法です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means</source>
   <translation>k-means</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spectral</source>
   <translation>スペクトラル</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gaussian mixture</source>
   <translation>混合ガウスモデル</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Hierarchical</source>
   <translation>階層的</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>DBSCAN</source>
   <translation>DBSCAN</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>HDBSCAN</source>
   <translation>HDBSCAN</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-medoids</source>
   <translation>k-medoids</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the distance between two rows is measured. Automatic is Gower when a category is clustered, and otherwise Euclidean.</source>
   <translation>2 つの行の距離の測り方です。自動では、カテゴリをクラスタリングするときは Gower 距離、それ以外はユークリッド距離を使います。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Euclidean</source>
   <translation>ユークリッド</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Manhattan</source>
   <translation>マンハッタン</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gower</source>
   <translation>Gower</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the starting centers are chosen.</source>
   <translation>初期中心の選び方です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means++</source>
   <translation>k-means++</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random rows</source>
   <translation>ランダムな行</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random partition</source>
   <translation>ランダム分割</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Farthest first</source>
   <translation>最遠点優先</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Search</source>
   <translation>探索</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How hard to look for the lowest inertia.</source>
   <translation>クラスタ内平方和の最小値を、どこまで念入りに探すかを決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Best</source>
   <translation>最良解</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Restarts</source>
   <translation>再試行</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>One run</source>
   <translation>1 回のみ</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many starts the search “restarts” tries.</source>
   <translation>探索が「再試行」のときに試す初期値の数です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. samples</source>
   <translation>最小サンプル数</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many rows, itself included, must lie near a row for it to be in a dense region. 0 takes it from the data.</source>
   <translation>ある行が密な領域にあるとみなすために、近くに必要な行数（その行自身を含む）。0 にするとデータから決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. size</source>
   <translation>最小サイズ</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The fewest rows that count as a cluster. 0 takes it from the data.</source>
   <translation>クラスタとみなす最小の行数。0 ならデータから決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Rows at most this far apart, after scaling, are neighbors. 0 takes it from the data.</source>
   <translation>スケーリング後の距離がこの値以下の行どうしを近傍とします。0 にするとデータから決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Start at row</source>
   <translation>開始行</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The row that DBSCAN looks at first. It changes the order of the clusters, and not their rows. 0 starts in the largest cluster.</source>
   <translation>DBSCAN が最初に調べる行。クラスタの順序は変わりますが、属する行は変わりません。0 にすると最大のクラスタから始めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Linkage</source>
   <translation>連結法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For hierarchical clustering: how the distance between two clusters is measured.</source>
   <translation>階層的クラスタリング用: 2 つのクラスタ間の距離の測り方です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Ward</source>
   <translation>ウォード法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Average</source>
   <translation>群平均法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Complete</source>
   <translation>最長距離法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Single</source>
   <translation>最短距離法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: whether k is the number given, or the one with the lowest BIC. A command with no -k uses BIC.</source>
   <translation>混合モデル用：k を指定した数にするか、BIC が最小の数にするかを選びます。-k のないコマンドは BIC を使います。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By hand</source>
   <translation>手動</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By BIC</source>
   <translation>BIC による</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Covariance</source>
   <translation>共分散</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the shapes that clusters may have. Full: any ellipse. Tied: one ellipse for all. Diagonal: ellipses along the axes. Spherical: circles.</source>
   <translation>混合モデル用：クラスタが取れる形です。完全：任意の楕円。共通：すべて同じ楕円。対角：軸に沿った楕円。球形：円。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Full</source>
   <translation>完全</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tied</source>
   <translation>共通</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Diagonal</source>
   <translation>対角</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spherical</source>
   <translation>球形</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Least variance</source>
   <translation>最小分散</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the least variance of a cluster in any direction, as a share of the columns' variances. About 0.05 helps where there are many columns.</source>
   <translation>混合モデル用: どの方向でもクラスタが保つ最小の分散（列の分散に対する割合）。列が多いときは 0.05 程度が有効です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The most iterations that one run may take.</source>
   <translation>1 回の実行での反復回数の上限です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Graph</source>
   <translation>グラフ</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: which rows count as similar.</source>
   <translation>スペクトラル法で、どの行どうしを類似とみなすかを決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Nearest neighbors</source>
   <translation>最近傍</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>RBF</source>
   <translation>RBF</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many nearest rows, itself included, each row is linked to.</source>
   <translation>各行を、近い順に何行とつなぐかを決めます（その行自身を含む）。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gamma</source>
   <translation>ガンマ</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Links weigh exp(−gamma × distance²). 0 takes it from the data.</source>
   <translation>辺の重みは exp(−ガンマ × 距離²) です。0 にするとデータから決めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Labels</source>
   <translation>ラベル付け</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: how the embedding is cut into clusters.</source>
   <translation>スペクトラル法で、埋め込みをクラスタに分ける方法です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By k-means</source>
   <translation>k-means</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By rotation</source>
   <translation>回転</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tolerance</source>
   <translation>許容誤差</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Stop once no center moves farther than this in the scaled space. 0 stops only when no row changes cluster.</source>
   <translation>尺度調整後の空間で、どの中心の移動距離もこの値以下になったら停止します。0 の場合は、クラスタの変わる行がなくなるまで続けます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Seed</source>
   <translation>シード</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The same seed gives the same result.</source>
   <translation>シードが同じなら、結果も同じになります。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of points.</source>
   <translation>点の数です。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Noise</source>
   <translation>ノイズ</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How far the points scatter around the shape.</source>
   <translation>形の周りに点が散らばる度合いです。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Another seed draws other points.</source>
   <translation>シードを変えると、別の点が生成されます。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Groups</source>
   <translation>グループ数</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of groups to draw.</source>
   <translation>生成するグループの数です。</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Blobs</source>
   <translation>丸い塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Round groups: k-means at its best</source>
   <translation>k-means が最も得意な丸いグループ</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Moons</source>
   <translation>三日月</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two interlocking arcs</source>
   <translation>かみ合う 2 つの弧</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Circles</source>
   <translation>同心円</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring in a ring</source>
   <translation>輪の中にもう 1 つの輪</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping discs</source>
   <translation>重なる円盤</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two uniform discs that overlap</source>
   <translation>重なり合う 2 つの一様な円盤</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Uniform square</source>
   <translation>一様な正方形</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>No clusters at all</source>
   <translation>クラスタがまったくない</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Spirals</source>
   <translation>渦巻き</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two arms wound together</source>
   <translation>巻き付き合う 2 本の腕</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Stretched blobs</source>
   <translation>細長い塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that lie side by side</source>
   <translation>横に並んだ細長いグループ</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal blobs</source>
   <translation>大小の塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>One large group and smaller ones</source>
   <translation>大きなグループ 1 つと小さなグループ</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal density</source>
   <translation>密度の違う塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two tight groups and a loose one: no single ε suits them all</source>
   <translation>密な 2 群とまばらな 1 群：すべてに合う ε はありません</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Shapes in noise</source>
   <translation>ノイズの中の図形</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring, a wave and a disc among stray points: for methods that follow density</source>
   <translation>散らばった点の中の輪、波、円盤：密度に基づく手法向け</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping ellipses</source>
   <translation>重なる楕円</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that cross: a Gaussian mixture at its best</source>
   <translation>交差する細長い群：混合ガウスモデルが最も得意な形</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>3-D blobs</source>
   <translation>3-D の塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Groups in space</source>
   <translation>空間内のグループ</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Seven points</source>
   <translation>7 つの点</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Few enough to work by hand</source>
   <translation>手計算できる少数の点</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Iris</source>
   <translation>アヤメ</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>150 flowers, 4 measurements</source>
   <translation>150 本の花、4 つの測定値</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Wine</source>
   <translation>ワイン</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>178 wines, 13 chemical measurements</source>
   <translation>178 本のワイン、13 の化学的測定値</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Digits</source>
   <translation>手書き数字</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>1,797 handwritten digits, 64 pixels</source>
   <translation>1,797 個の手書き数字、64 画素</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Customers</source>
   <translation>顧客</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>300 made-up customers, with names, gaps and very different scales</source>
   <translation>架空の顧客 300 人。名前と欠損値を含み、尺度はまちまち</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Your own points</source>
   <translation>自作の点</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Pasted cells</source>
   <translation>貼り付けたセル</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_profile.py" />
   <source>(other)</source>
   <translation>（その他）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>every clustered cell is missing</source>
   <translation>クラスタリングに使うセルがすべて欠損</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>missing: {columns}</source>
   <translation>欠損：{columns}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>a total of other rows</source>
   <translation>他の行の合計</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>hidden in the workbook</source>
   <translation>ブックで非表示</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>left out by hand</source>
   <translation>手動で除外</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>probability</source>
   <translation>確率</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>why no cluster</source>
   <translation>クラスタがない理由</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>At most {n:,}</source>
   <translation>最大 {n:,}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>Segment {n} was merged by hand from {parts}.</source>
   <translation>セグメント {n} は {parts} を手動で統合したものです。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>{n:,} {n:row|rows}, {reason}: {n:row|rows} {rows}</source>
   <translation>{n:,} 行（{reason}）: 行 {rows}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>“{name}” ({n:,} {n:row|rows})</source>
   <translation>「{name}」（{n:,} 行）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out.</source>
   <translation>除外された行はありません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out after reshaping.</source>
   <translation>表の変形後に除外された行はありません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>How the segments were found</source>
   <translation>セグメントの求め方</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Share of the rows</source>
   <translation>行の割合</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>{own} vs. {all}</source>
   <translation>{own} 対 {all}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Stability: {verdict}</source>
   <translation>安定性: {verdict}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Each label gives the segment’s mean or share, and that of all rows.</source>
   <translation>ラベルは、このセグメントと全行の平均または割合です。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The data</source>
   <translation>データ</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Columns used</source>
   <translation>使用した列</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The report and the workbook have the other columns.</source>
   <translation>残りの列はレポートとブックにあります。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Topic</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Details</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Means, and shares of each answer. Red is above all rows and blue is below. The columns that tell the segments apart most come first.</source>
   <translation>平均と各回答の割合です。赤は全体より高く、青は低いことを示します。セグメントの違いが大きい列から並んでいます。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>* Not used to form the segments.</source>
   <translation>* セグメントの作成には使われていません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Difference from all rows, in standard deviations</source>
   <translation>全行との差（標準偏差単位）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Stability, from 0 to 1, is how fully a segment was found again when the analysis was repeated on random samples of the rows. From {stable} it is stable. At {low} or less it may be chance.</source>
   <translation>安定性（0〜1）は、無作為に選んだ行で分析を繰り返したとき、セグメントがどれだけ再現されたかを表します。{stable} 以上は安定、{low} 以下は偶然かもしれません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Segments in “{name}”</source>
   <translation>「{name}」のセグメント</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Made with Centroid Lab {version} on {date}</source>
   <translation>{date} に Centroid Lab {version} で作成</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No column that was not used to form them differs by more than chance.</source>
   <translation>作成に使わなかった列には、偶然を超える違いはありません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row falls|rows fall} into {k:,} {k:segment|segments}</source>
   <translation>{n:,} 行は {k:,} 個のセグメントに分かれます</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The largest is “{name}”, with {share} of the rows.</source>
   <translation>最大は「{name}」で、行の {share} を占めます。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found {n:,} of the {k:,} segments again.</source>
   <translation>無作為に選んだ行で分析を繰り返したところ、{k:,} 個のうち {n:,} 個のセグメントが再現されました。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap a lot, so they may be a way to divide the rows rather than natural groups.</source>
   <translation>セグメントは大きく重なっています。自然なグループではなく、行の分け方の一つかもしれません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row|rows}, {share}</source>
   <translation>{n:,} 行、{share}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No segments were found</source>
   <translation>セグメントは見つかりませんでした</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments differ most in {columns}.</source>
   <translation>セグメント間の差が最も大きいのは {columns} です。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:segment has|segments have} fewer than {rows} rows.</source>
   <translation>{n:,} 個のセグメントは {rows} 行未満です。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row is|rows are} in no segment.</source>
   <translation>{n:,} 行はどのセグメントにも属しません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>With fewer than two segments, there is nothing to compare.</source>
   <translation>セグメントが 2 個未満のため、比べるものがありません。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found every segment again.</source>
   <translation>無作為に選んだ行で分析を繰り返したところ、すべてのセグメントが再現されました。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Found only in part, so treat with care: {segments}.</source>
   <translation>一部しか再現されず、注意が必要です: {segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Not found again, and perhaps due to chance: {segments}.</source>
   <translation>再現されず、偶然かもしれません: {segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Too small to judge: {segments}.</source>
   <translation>小さすぎて判断できません: {segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:segment|segments} {numbers}</source>
   <translation>セグメント {numbers}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments are well separated: most rows clearly belong to one.</source>
   <translation>セグメントはよく分かれており、ほとんどの行の所属は明確です。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap at their edges: some rows could be in either of two.</source>
   <translation>セグメントは境界で重なっており、どちらにも入りうる行があります。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>They also differ by more than chance in {n:,} {n:column that was|columns that were} not used to form them{n::|, such as} “{column}”.</source>
   <translation>作成に使わなかった {n:,} 列（「{column}」など）でも、偶然を超える違いがあります。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>measure</source>
   <translation>指標</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>value</source>
   <translation>値</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>clustered</source>
   <translation>クラスタリングに使用</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>effect size</source>
   <translation>効果量</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>corrected p</source>
   <translation>補正後の p 値</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>description</source>
   <translation>説明</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Too few earlier rows are in a segment to tell which rows are unlike.</source>
   <translation>セグメントに属する前回の行が少なすぎて、似ていない行を判定できません。</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Not compared, because the new file lacks them or holds something else: {columns}.</source>
   <translation>新しいファイルにないか内容が異なるため、比較していません: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>How many rows are in no cluster after each step.</source>
   <translation>各ステップの後で、どのクラスタにも属していない行の数。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>About each cluster's mean. DBSCAN does not try to lower it.</source>
   <translation>各クラスタの平均を基準にした値です。DBSCAN はこの値の最小化を目指しません。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Silhouette favors round clusters, and DBSCAN's can have any shape.</source>
   <translation>シルエットは丸いクラスタを高く評価しますが、DBSCAN のクラスタはどんな形にもなります。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Click a point to start there. Drag a circle to change ε.</source>
   <translation>点をクリックして開始。円をドラッグして ε を変更。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>The flood</source>
   <translation>クラスタの拡張</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Each cluster grows outward from one core row.</source>
   <translation>各クラスタが 1 つのコア行から外へ広がります。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Start a cluster</source>
   <translation>クラスタを開始</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Grow</source>
   <translation>広げる</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Mark the noise</source>
   <translation>ノイズを表示</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Found {k:,} {k:cluster|clusters}. Rows not reached are noise</source>
   <translation>クラスタは {k:,} 個。残りの行はノイズです</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} within ε joined cluster {c:,}</source>
   <translation>ε 以内の {n:,} 行がクラスタ {c:,} に加わりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{reached:,} of {n:,} reached</source>
   <translation>{n:,} 行中 {reached:,} 行に到達</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Not a core row: its circle holds under {n:,} rows</source>
   <translation>コア行ではありません：円内は {n:,} 行未満</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Cluster {c:,} starts at a new core row</source>
   <translation>新しいコア行からクラスタ {c:,} が始まります</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} more rows joined the smaller clusters</source>
   <translation>さらに {n:,} 行が小さなクラスタに加わりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} joined, and cluster {c:,} is complete</source>
   <translation>{n:,} 行が加わり、クラスタ {c:,} が完成しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>A core row: its circle holds at least {n:,} {n:row|rows}</source>
   <translation>コア行です：円内に {n:,} 行以上</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>Silhouette favors round clusters, and HDBSCAN's can have any shape.</source>
   <translation>シルエットは丸いクラスターを高く評価しますが、HDBSCAN のクラスターはどんな形にもなります。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The number of groups at each density level.</source>
   <translation>各密度レベルでのグループ数。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The rising density level</source>
   <translation>上がっていく密度レベル</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The spanning tree falls apart, and the longest-lasting groups are kept.</source>
   <translation>全域木が分かれていき、最も長く続くグループが残ります。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/defaults.py" />
   <source>Choosing the clusters</source>
   <translation>クラスタを選択中</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Press Play to link the rows, then raise the density level</source>
   <translation>「再生」を押すと、行をつないで密度レベルを上げます</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Cutting at length {distance} leaves {k:,} {k:group|groups}</source>
   <translation>長さ {distance} で切ると {k:,} グループが残ります</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Level {n} of {count}</source>
   <translation>レベル {n} / {count}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The {k:,} longest-lasting groups are the clusters</source>
   <translation>最も長く続く {k:,} グループがクラスタです</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>{n:,} {n:row is|rows are} noise</source>
   <translation>{n:,} 行がノイズです</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The spanning tree joins all rows by the shortest links</source>
   <translation>全域木は、最も短い辺ですべての行をつなぎます</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No two groups are large enough, so every row is noise</source>
   <translation>十分大きなグループが 2 つないため、全行がノイズです</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No split is clear, so the rows are one cluster</source>
   <translation>明確な分かれ目がないため、全行が 1 つのクラスタです</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Link the rows</source>
   <translation>行を連結</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Raise the level</source>
   <translation>レベルを上げる</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Keep lasting groups</source>
   <translation>長く続くグループを残す</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/spanning.py" />
   <source>Measuring the density</source>
   <translation>密度を測定中</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose union raises the inertia least.</source>
   <translation>平方和の増加が最も小さい 2 つのクラスタを併合します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose rows are nearest on average.</source>
   <translation>行どうしの平均距離が最も短い 2 つのクラスタを併合します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose farthest rows are nearest.</source>
   <translation>最も遠い行どうしの距離が最も短い 2 つのクラスタを併合します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters with the nearest pair of rows.</source>
   <translation>最も近い行の組を持つ 2 つのクラスタを併合します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The height of each merge.</source>
   <translation>各併合の高さです。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>During the run, a bold outline marks the newest merge.</source>
   <translation>実行中は、太い輪郭が直前の併合を示します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The merges</source>
   <translation>併合の過程</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The clusters merge, two at a time, until k are left.</source>
   <translation>クラスタが k 個になるまで、2 つずつ併合します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merge</source>
   <translation>併合</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each row starts as a cluster</source>
   <translation>最初は各行が 1 つのクラスタです</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>{k:,} {k:cluster|clusters} · last merge at {height}</source>
   <translation>{k:,} クラスタ · 最後の併合 {height}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The tree is cut into {k:,} {k:cluster|clusters}</source>
   <translation>樹形図を {k:,} 個のクラスタに切り分けました</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merged {a:,} {a:row|rows} with {b:,} {b:row|rows}</source>
   <translation>{a:,} 行と {b:,} 行を併合しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The earlier merges left {k:,} clusters</source>
   <translation>ここまでの併合で {k:,} クラスタになりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each distinct row starts as a cluster</source>
   <translation>最初は異なる行ごとに 1 つのクラスタです</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Lloyd's algorithm</source>
   <translation>Lloyd 法</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The run, half-step by half-step, from start to end.</source>
   <translation>実行の最初から最後までを、半ステップずつ表示します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The inertia after each half-step.</source>
   <translation>各ハーフステップ後の平方和です。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Also tries moving centers between clusters, and keeps the best result.</source>
   <translation>中心をクラスター間で移すことも試し、最良の結果を残します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The timeline plays the best of {n:,} starts.</source>
   <translation>{n:,} 通りの初期値のうち、最良の実行を再生します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The cost after each swap: the sum of the distances to the medoids.</source>
   <translation>各交換後のコスト（メドイドまでの距離の合計）です。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>About each cluster's mean. k-medoids lowers the cost instead.</source>
   <translation>各クラスターの平均のまわりで測っています。k-medoids が下げるのは、これではなくコストです。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Click a point to make it a medoid.</source>
   <translation>点をクリックするとメドイドになります。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The swaps</source>
   <translation>メドイドの交換</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The medoids, swap by swap, from start to end.</source>
   <translation>メドイドの動きを、最初から最後まで交換ごとに示します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Tries several starts, and plays the one with the lowest cost.</source>
   <translation>複数の初期値を試し、コストが最も低い実行を再生します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap a medoid</source>
   <translation>メドイドを交換</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Row {new:,} replaced row {old:,} as medoid {n}</source>
   <translation>メドイド {n} が行 {old:,} から行 {new:,} に替わりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>“{new}” replaced “{old}” as medoid {n}</source>
   <translation>メドイド {n} が「{old}」から「{new}」に替わりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap {n:,} of {last} · cost {cost}</source>
   <translation>交換 {n:,}/{last} · コスト {cost}</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Each point joined its nearest medoid</source>
   <translation>各点を最も近いメドイドに割り当てました</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap lowers the cost any further</source>
   <translation>これ以上コストを下げる交換はありません</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap that was tried lowers the cost</source>
   <translation>試した交換ではコストは下がりません</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Move centers</source>
   <translation>中心を移動</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Jump centers</source>
   <translation>中心を再配置</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Turn axes</source>
   <translation>軸を回転</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Embed points</source>
   <translation>点を埋め込む</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} centers lost their points and moved</source>
   <translation>点のなくなった中心 {n:,} 個が移動しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} {n:point|points} changed cluster</source>
   <translation>{n:,} 個の点のクラスタが変わりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Iteration {n:,} of {last} · inertia {inertia}</source>
   <translation>反復 {n:,}/{last} · 平方和 {inertia}</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each center moved to the mean of its points</source>
   <translation>各中心が、所属する点の平均へ移動しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Center {n} lost its points and moved</source>
   <translation>点のなくなった中心 {n} が移動しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Converged after {n:,} {n:iteration|iterations}</source>
   <translation>{n:,} 回の反復で収束しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Stopped at the iteration limit</source>
   <translation>反復回数の上限で停止しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Within the tolerance after {n:,} {n:iteration|iterations}</source>
   <translation>{n:,} 回の反復で許容誤差内に収まりました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Centers jumped, and the inertia fell by {gain:.2g} %</source>
   <translation>中心を再配置し、平方和が {gain:.2g}% 減りました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>The axes turned to fit their points</source>
   <translation>点に合わせて軸が回転しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>No point changed cluster</source>
   <translation>クラスタが変わった点はありません</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point joined its nearest center</source>
   <translation>各点を最も近い中心に割り当てました</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point flew to its values on the eigenvectors</source>
   <translation>各点が固有ベクトルの値の位置へ移動しました</translation>
  </message>
  <message>
   <location filename="../../core/methods/merging.py" />
   <source>Merge clusters</source>
   <translation>クラスタを統合</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The log-likelihood after each step. Higher is better.</source>
   <translation>各ステップ後の対数尤度です。大きいほど良い値です。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>LOG-LIKELIHOOD</source>
   <translation>対数尤度</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>About each cluster's mean. A mixture does not try to lower it.</source>
   <translation>各クラスタの平均を基準にした値です。混合モデルはこの値の最小化を目指しません。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The EM algorithm</source>
   <translation>EM アルゴリズム</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>Each E step and M step, from start to end.</source>
   <translation>E ステップと M ステップを、最初から最後まで。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The timeline plays the best of several starts.</source>
   <translation>複数の初期値のうち、最良の実行を再生します。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>E step</source>
   <translation>E ステップ</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>M step</source>
   <translation>M ステップ</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Iteration {n:,} of {last} · log-likelihood {value}</source>
   <translation>反復 {n:,}/{last} · 対数尤度 {value}</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each ellipse was fitted to its points</source>
   <translation>各楕円をその点に当てはめました</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each point got its probabilities</source>
   <translation>各点の確率を求めました</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses moved on by {n:,} iterations</source>
   <translation>楕円が反復 {n:,} 回分進みました</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses leapt ahead</source>
   <translation>楕円が一気に先へ進みました</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>About each cluster's mean.</source>
   <translation>各クラスターの平均のまわりで測っています。</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>The run</source>
   <translation>実行</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>Each step, from start to end.</source>
   <translation>最初から最後までの各ステップ。</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>This method has no centers to place.</source>
   <translation>この手法には配置する中心がありません。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>About each cluster's mean. Spectral clustering does not try to lower it.</source>
   <translation>各クラスタの平均を基準にした値です。スペクトラル法はこの値の最小化を目指しません。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Point at a row to see its neighbors.</source>
   <translation>行をポイントすると近傍を表示。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The spectral stages</source>
   <translation>スペクトラル法の各段階</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The graph, the embedding, and the way back.</source>
   <translation>グラフ、埋め込み、そして元の位置へ。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Labeling by rotation has no centers to place. Choose labels by k-means.</source>
   <translation>回転によるラベル付けでは中心を配置できません。ラベル付けで「k-means」を選んでください。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Link neighbors</source>
   <translation>近傍を連結</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Find eigenvalues</source>
   <translation>固有値を計算</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Fly back</source>
   <translation>元に戻す</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Back from the embedding. The clusters cut {n:,} {n:link|links}</source>
   <translation>埋め込みから戻りました。クラスタは {n:,} 本の辺を切ります</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Press Play to link the points to their neighbors</source>
   <translation>「再生」を押すと、各点を近傍とつなぎます</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>An eigenvector gives well-linked points like values</source>
   <translation>強くつながる点は、固有ベクトルの値が近くなります</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>All pairs are linked. Stronger links are more likely to be drawn</source>
   <translation>すべての組がリンクされています。強いリンクほど描かれやすくなります</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{n:,} links join the points to their neighbors</source>
   <translation>{n:,} 本の辺で各点を近傍とつなぎました</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>The clusters cut {n:,} of the {m:,} sampled {m:link|links}</source>
   <translation>クラスターは抽出した {m:,} 本のリンクのうち {n:,} 本を切ります</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{links} (some are drawn)</source>
   <translation>{links}（一部のみ表示）</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/model.py" />
   <source>Eigenvector {n}</source>
   <translation>固有ベクトル {n}</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/candidates.py" />
   <source>Spectral, 15 neighbors</source>
   <translation>スペクトラル（近傍 15）</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The rows have no clear gaps, other than any between repeated values. To divide them anyway, see the advice on k.</source>
   <translation>繰り返される値の間を除き、行に明確なすき間はありません。それでも分けるには、k の助言を見てください。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The gaps are clearest at k = {k}, and next at {other}.</source>
   <translation>すき間は k = {k} で最も明確で、次は {other} です。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>At k = {k}, the rows thin out between neighboring clusters.</source>
   <translation>k = {k} では、隣り合うクラスタの間で行がまばらになります。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>It takes {k} Gaussians to fit the rows.</source>
   <translation>行に当てはめるには {k} 個のガウス分布が必要です。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It is the simplest method, and no other fits the groups better.</source>
   <translation>最も単純な手法で、これよりグループによく合う手法はありません。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The other methods cannot make this many clusters of these rows.</source>
   <translation>他の手法では、これらの行からこの数のクラスタを作れません。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The groups are not plain ellipses, and it follows the gaps between them.</source>
   <translation>グループは単純な楕円ではなく、この手法はその間のすき間に沿って分けます。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The columns are measurements, and it lets each cluster have its own spread and direction.</source>
   <translation>列は測定値で、この手法ではクラスタごとに広がりと向きを変えられます。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It assumes no shape for the groups, and no other fits clearly better.</source>
   <translation>この手法はグループの形を仮定せず、明らかにこれよりよく合う手法もありません。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It keeps near rows together best: {kept:.0%} of a row's neighbors share its cluster.</source>
   <translation>近い行を最もよくまとめます。各行の近傍の {kept:.0%} が同じクラスタに入ります。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Dense groups lie among scattered rows, which it leaves out as noise.</source>
   <translation>散らばった行の中に密なグループがあり、この手法は散らばった行をノイズとして除きます。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Each group is close to a Gaussian: an ellipse, densest inside.</source>
   <translation>各グループはガウス分布に近く、中心ほど密な楕円です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reading “{name}”</source>
   <translation>「{name}」を読み込み中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{name}”: {reason}.</source>
   <translation>「{name}」を読み込めません: {reason}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data rows.</source>
   <translation>「{name}」にはデータ行がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not in a format that Centroid Lab reads. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. Unpack the file if it is an archive, or save its table as CSV.</source>
   <translation>「{name}」は Centroid Lab で読み込める形式ではありません。読み込めるのは、CSV などのテキストの表（.gz も可）、Excel と OpenDocument のブック、Parquet、SPSS、Stata、ARFF、Orange の .tab、JSON のレコードのリスト、.npy です。アーカイブであれば展開するか、表を CSV で保存してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a text table that Centroid Lab reads: it holds null characters. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. If the file is text, give its encoding.</source>
   <translation>「{name}」は NULL 文字を含むため、Centroid Lab ではテキストの表として読めません。読み込めるのは、CSV などのテキストの表（.gz も可）、Excel と OpenDocument のブック、Parquet、SPSS、Stata、ARFF、Orange の .tab、JSON のレコードのリスト、.npy です。テキストであれば文字コードを指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as {kind}. It may be damaged or incomplete. Get a new copy, or save it as CSV in the program that made it.</source>
   <translation>「{name}」を {kind} として読み込めません。破損しているか、不完全な可能性があります。ファイルを入手し直すか、作成元のソフトで CSV として保存してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” cannot be read as {kind}. Check that line in an editor.</source>
   <translation>「{name}」の {line:,} 行目を {kind} として読み込めません。エディターでその行を確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The text in “{name}” cannot be decoded. Give its encoding, such as windows-1252.</source>
   <translation>「{name}」のテキストをデコードできません。windows-1252 などの文字コードを指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file has {count:,} lists of records. The largest, “{key}”, was read.</source>
   <translation>ファイルにあるレコードのリスト {count:,} 個のうち、最大の「{key}」を読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” unpacks to more than the limit of {limit:,} MB of text.</source>
   <translation>「{name}」は、展開後のテキストが上限の {limit:,} MB を超えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is larger than the limit of {limit:,} MB.</source>
   <translation>「{name}」は上限の {limit:,} MB を超えています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has more than the limit of {limit:,} cells.</source>
   <translation>「{name}」のセル数が上限の {limit:,} 個を超えています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no encoding named “{encoding}”. Try utf-8 or windows-1252.</source>
   <translation>「{encoding}」という文字コードはありません。utf-8 や windows-1252 を試してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what separates the columns of “{name}”. Give its delimiter.</source>
   <translation>「{name}」の列の区切りを判別できません。区切り文字を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{delimiter} cannot be a delimiter. Give one character, such as a comma.</source>
   <translation>{delimiter} は区切り文字に使えません。カンマなどの 1 文字を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a quotation mark that opens a cell, but none closes it. Remove the mark, or add one at the end of the cell.</source>
   <translation>「{name}」の {line:,} 行目で、セルの先頭の引用符が閉じられていません。その引用符を削除するか、セルの末尾にも追加してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} {expected:column|columns}. Check the delimiter, and put quotes around any cell that contains it.</source>
   <translation>「{name}」の {row:,} 行目にはセルが {found:,} 個ありますが、表は {expected:,} 列です。区切り文字を確認し、区切り文字を含むセルは引用符で囲んでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data below row {row:,}, which was given as its header.</source>
   <translation>「{name}」には、見出しに指定された {row:,} 行目より下にデータがありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a .npy file of numbers, or it is damaged.</source>
   <translation>「{name}」は数値の .npy ファイルではないか、破損しています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {dimensions} dimensions. A table has one or two.</source>
   <translation>「{name}」は {dimensions} 次元です。表として読めるのは 1 次元か 2 次元です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds values of type {dtype}, not real numbers.</source>
   <translation>「{name}」の値は {dtype} 型で、実数ではありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some bytes are not {encoding} text, and are shown as �. Check the encoding.</source>
   <translation>{encoding} として読めないバイトを � で表示しています。文字コードを確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file was read as one column of numbers such as “{cell}”.</source>
   <translation>ファイルを、「{cell}」のような数値が並ぶ 1 列として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file.</source>
   <translation>ファイルの {row:,} 行目以降の {count:,} 行で、連続するタブを 1 つとして読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:line has|lines have} a quotation mark that does not enclose a cell, from line {line:,} of the file. It was read as part of the text.</source>
   <translation>ファイルの {line:,} 行目以降の {count:,} 行に、セルを囲んでいない引用符があります。文字列の一部として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} whole {count:line was|lines were} in quotation marks, from line {line:,} of the file. The marks were removed to split the cells.</source>
   <translation>ファイルの {line:,} 行目以降の {count:,} 行は、行全体が引用符で囲まれていました。引用符を取り除いてセルに分割しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a quoted cell that runs over several lines, from line {line:,} of the file. If rows are missing, look for a stray quotation mark there.</source>
   <translation>ファイルの {line:,} 行目以降の {count:,} 行に、引用符で囲まれた複数行にわたるセルがあります。行が足りない場合は、そこに余分な引用符がないか確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a cell that is too long. Check the delimiter.</source>
   <translation>「{name}」の {line:,} 行目に長すぎるセルがあります。区切り文字を確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no header, so its first row was read as data.</source>
   <translation>表に見出しがないため、先頭行をデータとして読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} above the table, from row {row:,} of the file: “{text}”.</source>
   <translation>表の上の {count:,} 行をスキップしました（ファイルの {row:,} 行目以降）:「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of remarks or repeated names inside the table, from row {row:,} of the file: “{text}”.</source>
   <translation>表の途中にある注釈や繰り返しの見出し {count:,} 行をスキップしました（ファイルの {row:,} 行目以降）:「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} below the table, from row {row:,} of the file: “{text}”.</source>
   <translation>表の下の {count:,} 行をスキップしました（ファイルの {row:,} 行目以降）:「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Took {count:,} {count:row|rows} above the names as part of the header, from row {row:,} of the file: “{text}”.</source>
   <translation>列名の上の {count:,} 行を見出しの一部として扱いました（ファイルの {row:,} 行目以降）:「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of units or descriptions under the names, from row {row:,} of the file: “{text}”.</source>
   <translation>列名の下にある単位や説明の {count:,} 行をスキップしました（ファイルの {row:,} 行目以降）:「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} too few cells, from row {row:,} of the file. The last ones count as missing.</source>
   <translation>ファイルの {row:,} 行目以降の {count:,} 行でセルが足りません。末尾の不足分は欠損値として扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a value past the last named column, from row {row:,} of the file. Check that no cells have shifted there.</source>
   <translation>ファイルの {row:,} 行目以降の {count:,} 行で、名前のある最後の列より右に値があります。セルがずれていないか確認してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,}, “{label}”, is a total or an average of the others. It stays in the table and is not clustered.</source>
   <translation>データの {row:,} 行目「{label}」は、ほかの行の合計または平均です。表には残しますが、クラスタリングには使いません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,} is the sum of the others. It stays in the table and is not clustered.</source>
   <translation>データの {row:,} 行目は、ほかの行の合計です。表には残しますが、クラスタリングには使いません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} rows are totals or subtotals, from data row {row:,}, “{label}”. They stay in the table and are not clustered.</source>
   <translation>データの {row:,} 行目「{label}」をはじめとする {count:,} 行は、合計または小計です。表には残しますが、クラスタリングには使いません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or is not a workbook. If it is a zip archive, unpack it first.</source>
   <translation>「{name}」は破損しているか、ブックではありません。zip ファイルの場合は、先に展開してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is protected by a password. Save a copy without one.</source>
   <translation>「{name}」はパスワードで保護されています。パスワードなしのコピーを保存してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would unpack to more than the limit of {limit:,} MB.</source>
   <translation>「{name}」は、展開すると上限の {limit:,} MB を超えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” has more than the limit of {limit:,} cells.</source>
   <translation>「{name}」に、セル数が上限の {limit:,} 個を超えるシートがあります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” reaches over {rows:,} rows and {columns:,} columns, which is far more than the file holds. Copy the table to a new workbook.</source>
   <translation>「{name}」に、範囲が {rows:,} 行 {columns:,} 列に及ぶシートがあり、実際の内容を大きく超えています。表を新しいブックにコピーしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no sheet “{sheet}”. Its sheets are: {known}.</source>
   <translation>「{name}」にシート「{sheet}」はありません。シートの一覧: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {count:,} sheets, “{sheet}” was read.</source>
   <translation>{count:,} 枚のシートのうち、「{sheet}」を読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {formulas:,} {formulas:formula|formulas} with no saved {formulas:value|values}, {formulas:in|starting in} cell {cell}. To get the values, open the file in Excel or LibreOffice, save it, and read it again.</source>
   <translation>「{name}」には、値が保存されていない数式が {formulas:,} 個あります（最初はセル {cell}）。値を得るには、ファイルを Excel か LibreOffice で開いて保存し、読み込み直してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mixes units, as in “{cell}” and “{other}”</source>
   <translation>「{cell}」と「{other}」のように単位が混在しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>lists several choices in one cell, such as “{cell}”</source>
   <translation>「{cell}」のように、1 つのセルに複数の選択肢が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds formulas with no saved values</source>
   <translation>値が保存されていない数式が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds times of day</source>
   <translation>時刻が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>列「{column}」に数値として読めないセルが {count:,} 個あり、欠損値として扱います。該当例: {row:,} 行目（ファイルの {line:,} 行目）の「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a date and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>列「{column}」に日付として読めないセルが {count:,} 個あり、欠損値として扱います。該当例: {row:,} 行目（ファイルの {line:,} 行目）の「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}.</source>
   <translation>列「{column}」の「{cell}」を {value} として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more columns.</source>
   <translation>列「{column}」の「{cell}」を {value} として読み込みました。ほかの {count:,} 列も同様です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>列「{column}」の数値には前後に文字が付いています。「{cell}」を {value} として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” and {count:,} more have numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>列「{column}」ほか {count:,} 列の数値には前後に文字が付いています。「{cell}」を {value} として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” was read in hours: “{cell}” is {value}.</source>
   <translation>列「{column}」は時間単位で読み込みました。「{cell}」は {value} になります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has both fractions and typed percentages. To put them on one scale, “{cell}” was read as {value}.</source>
   <translation>列「{column}」には小数と、パーセントで入力された値が混在しています。尺度をそろえるため、「{cell}」を {value} として読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the day first, as {date}.</source>
   <translation>列「{column}」の「{cell}」を、日が先の形式とみなして {date} と読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the month first, as {date}.</source>
   <translation>列「{column}」の「{cell}」を、月が先の形式とみなして {date} と読み込みました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>number</source>
   <translation>数値</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>ordered scale</source>
   <translation>順序尺度</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes/no</source>
   <translation>はい/いいえ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>category</source>
   <translation>カテゴリ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>text</source>
   <translation>文字列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds text, such as “{cell}”</source>
   <translation>「{cell}」などの文字列が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no values</source>
   <translation>値がありません</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the same value in every row</source>
   <translation>すべての行が同じ値です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>looks like an id or a row number</source>
   <translation>ID か行番号のようです</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no name and few values</source>
   <translation>列名がなく、値もわずかです</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds dates</source>
   <translation>日付が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a spreadsheet's serial numbers for dates</source>
   <translation>表計算ソフトの日付のシリアル値が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds years</source>
   <translation>年が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a part of a date</source>
   <translation>日付の一部が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds map coordinates</source>
   <translation>地図の座標が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is there for going on in three dimensions</source>
   <translation>3 次元に進むときのための列です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the known classes</source>
   <translation>既知のクラスが入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the outcome that a model would predict</source>
   <translation>モデルの予測対象となる結果が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>was added by an export of earlier clusters</source>
   <translation>以前のクラスタのエクスポートで追加された列です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds numbers that stand for categories</source>
   <translation>カテゴリを表す数値が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds yes or no</source>
   <translation>「はい」か「いいえ」が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is either ticked or blank</source>
   <translation>チェックか空白のどちらかです</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from “{first}” to “{last}”</source>
   <translation>「{first}」から「{last}」までの回答が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from {low} to {high}</source>
   <translation>{low}～{high} の回答が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is missing in {share:.0%} of the rows</source>
   <translation>{share:.0%} の行で欠損しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is often blank and never 0, so a blank counts as 0</source>
   <translation>空白が多く 0 がないため、空白を 0 として扱います</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is declared so in the file</source>
   <translation>ファイルでそのように定義されています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is marked in the file as not for analysis</source>
   <translation>ファイルで分析対象外と指定されています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the role that you chose</source>
   <translation>役割が手動で指定されています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is not used: it {reason}.</source>
   <translation>列「{column}」は使用しません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{codes} {count:is|are} taken to mean “no answer”, and {count:counts|count} as missing in: {columns}.</source>
   <translation>次の列では {codes} を「無回答」とみなし、欠損値として扱います: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:answer|answers} such as “{cell}” {count:has|have} no place on a scale, and {count:counts|count} as missing.</source>
   <translation>「{cell}」など {count:,} 件の回答は尺度上に位置づけられないため、欠損値として扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Blank cells count as 0 in: {columns}.</source>
   <translation>次の列では空白のセルを 0 として扱います: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} of the {rows:,} rows {count:is|are} hidden in the workbook.</source>
   <translation>{rows:,} 行のうち {count:,} 行は、ブックで非表示になっています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is clustered as numbers, though they may stand for categories. If they do, add --role {column}=category.</source>
   <translation>列「{column}」は数値としてクラスタリングしますが、カテゴリを表している可能性があります。その場合は --role {column}=category を追加してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a number.</source>
   <translation>列「{column}」には、数値として読めるセルがありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a date.</source>
   <translation>列「{column}」には、日付として読めるセルがありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} different values, and a yes/no column has two.</source>
   <translation>列「{column}」の値は {count:,} 種類ですが、「はい/いいえ」の列は 2 種類である必要があります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is taken for an id or text. Give it another role first.</source>
   <translation>列「{column}」は ID か文字列とみなされています。先に別の役割を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit:,} different values.</source>
   <translation>列「{column}」の値は {limit:,} 種類を超えています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no numbers, so it can have no missing codes.</source>
   <translation>列「{column}」には数値がないため、欠損値コードは指定できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no amounts to take the logarithm of.</source>
   <translation>列「{column}」には、対数をとれる数量がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reshaping the table</source>
   <translation>表を変形しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>transactions</source>
   <translation>取引回数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>invoice lines</source>
   <translation>明細行数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>refunds</source>
   <translation>返金件数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>spending</source>
   <translation>購入額</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>total {column}</source>
   <translation>{column}の合計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mean {column}</source>
   <translation>{column}の平均</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>days since last</source>
   <translation>最終取引からの日数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: other {by}</source>
   <translation>{column}: その他の{by}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>row {number}</source>
   <translation>行 {number}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} share</source>
   <translation>{column}の構成比</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the ids that the rows were grouped by</source>
   <translation>行の集計に使った ID が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows that were grouped</source>
   <translation>集計した行の数です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the different values of “{column}”</source>
   <translation>「{column}」の異なる値の数です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows with a negative amount</source>
   <translation>金額が負の行の数です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}”</source>
   <translation>「{column}」の合計です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}”</source>
   <translation>「{column}」の平均です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}” for one transaction</source>
   <translation>取引 1 回あたりの「{column}」の平均です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the days since the last “{column}”</source>
   <translation>最後の「{column}」からの日数です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” where “{by}” is “{level}”</source>
   <translation>「{by}」が「{level}」の行の「{column}」の合計です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” for all other values of “{by}”</source>
   <translation>「{by}」がその他の値の行の「{column}」の合計です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has one value for each id, and was kept as it is</source>
   <translation>ID ごとに値が 1 つなので、そのまま残しました</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the names that the columns had before transposing</source>
   <translation>転置する前の列の名前が入っています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is “{top}” divided by “{bottom}”</source>
   <translation>「{top}」を「{bottom}」で割った値です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the share of “{column}” in the total of {count:,} columns</source>
   <translation>{count:,} 列の合計に対する「{column}」の構成比です</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is clustered as a share of its row’s total</source>
   <translation>行の合計に対する構成比としてクラスタリングします</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Before reshaping: {note}</source>
   <translation>変形する前: {note}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} that had been left out {count:is|are} not used.</source>
   <translation>除外されていた {count:,} 行は使いません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{rows:,} {rows:row|rows} became {count:,}, one for each “{column}”.</source>
   <translation>{rows:,} 行を「{column}」ごとにまとめ、{count:,} 行にしました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} left out.</source>
   <translation>「{column}」のない {count:,} 行は除外します。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} after {date} {count:is|are} left out.</source>
   <translation>{date} より後の {count:,} 行は除外します。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days are counted up to {date}.</source>
   <translation>日数は {date} まで数えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new rows cover {now:,} {now:day|days} and the clustered ones covered {then:,}, so their counts and totals are not comparable.</source>
   <translation>新しい行の期間は {now:,} 日、クラスタリングした行の期間は {then:,} 日なので、回数や合計は比べられません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:counts|count} in all but the days since the last date.</source>
   <translation>「{column}」のない {count:,} 行は、最後の日付からの日数以外の集計に含めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} counted, but not in totals and means.</source>
   <translation>「{column}」のない {count:,} 行は回数には含めますが、合計と平均には含めません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In “{column}”, these are read as amounts and not as “no answer”: {codes}.</source>
   <translation>「{column}」では、次の値を「無回答」ではなく数値として読みます: {codes}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A row’s spending is “{quantity}” times “{price}”.</source>
   <translation>各行の購入額は「{quantity}」×「{price}」です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows with the same “{column}” count as one transaction.</source>
   <translation>「{column}」が同じ行は 1 回の取引として数えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is repeated on the rows of each “{invoice}”, so it is counted once for each.</source>
   <translation>「{column}」は同じ「{invoice}」の各行で繰り返されているため、それぞれ 1 回だけ数えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To add it up by “{by}”, “{column}” is split evenly among its rows. A price times a quantity would be exact.</source>
   <translation>「{by}」別に合計するため、「{column}」を各行に均等に分けます。単価と数量の積なら正確です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount. Such refunds lower the totals, and count as transactions.</source>
   <translation>{count:,} 行は金額が負です。このような返金は合計から差し引き、取引として数えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, or none of the {limit:,} that have their own column. One more column adds them up.</source>
   <translation>{count:,} 行は「{column}」がないか、専用の列がある {limit:,} 個の値のどれでもありません。これらは別の 1 列に合計します。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a “{column}” that is new or blank, and {count:counts|count} only in the overall total.</source>
   <translation>{count:,} 行は「{column}」が新しい値か空白なので、全体の合計にだけ含めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No new row has these values of “{column}”, so they count as 0: {names}.</source>
   <translation>「{column}」の次の値は新しい行にないため、0 とします: {names}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column differs|columns differ} between the rows of one id, and {count:is|are} left out: {columns}.</source>
   <translation>次の {count:,} 列は同じ ID でも行ごとに値が違うため、除外します: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The transposed table has {rows:,} {rows:row|rows} of {count:,} {count:value|values}.</source>
   <translation>転置した表は {rows:,} 行で、各行に {count:,} 個の値があります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column holds|columns hold} no measurements, and {count:is|are} left out: {columns}.</source>
   <translation>次の {count:,} 列は測定値ではないため、除外します: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:name repeats|names repeat}. Later columns are numbered, as in “{name} (2)”.</source>
   <translation>{count:,} 個の名前が重複しています。後の列には「{name} (2)」のように番号を付けます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new column is “{name}”.</source>
   <translation>新しい列は「{name}」です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is 0 in {count:,} {count:row|rows}, where “{name}” is missing.</source>
   <translation>{count:,} 行で「{column}」が 0 のため、「{name}」は欠損になります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The {count:,} new columns of shares are clustered in place of the amounts.</source>
   <translation>元の値の代わりに、新しい {count:,} 列の構成比をクラスタリングします。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no total above 0, and so no shares.</source>
   <translation>{count:,} 行は合計が 0 以下のため、構成比がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In the shares of {count:,} {count:row|rows}, a missing cell counts as 0.</source>
   <translation>{count:,} 行の構成比では、欠損セルを 0 として扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount, and so a share below 0.</source>
   <translation>{count:,} 行には負の値があるため、負の構成比があります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table would have {count:,} columns, and the limit is {limit:,}.</source>
   <translation>表が {count:,} 列になりますが、上限は {limit:,} 列です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be reshaped as the clustered table was, because it lacks {columns}. It has: {known}.</source>
   <translation>「{name}」には {columns} がないため、クラスタリングした表と同じように変形できません。ある列: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no values to group the rows by.</source>
   <translation>列「{column}」には、行の集計に使える値がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” can only be used together with a column of amounts.</source>
   <translation>「{column}」は金額の列と一緒にしか使えません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days can only be counted with a column of dates.</source>
   <translation>日数を数えるには日付の列が必要です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row is as early as {date}. The first date is {first}.</source>
   <translation>{date} 以前の行はありません。最初の日付は {first} です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no column of numbers that could become a row.</source>
   <translation>行にできる数値の列が表にありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Shares need two or more columns.</source>
   <translation>構成比には 2 つ以上の列が必要です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would be missing in every row, as there is nothing to divide by.</source>
   <translation>割る数がないため、「{name}」はすべての行で欠損になります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are no points yet. Paint some, type them in the table, or open a file.</source>
   <translation>まだ点がありません。点を描くか、表に入力するか、ファイルを開いてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no numeric column to cluster.</source>
   <translation>「{name}」には、クラスタリングに使える数値列がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column is chosen. Choose at least one numeric column.</source>
   <translation>列が選択されていません。数値列を 1 つ以上選んでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every numeric column looks like an id. Name those to use with --columns.</source>
   <translation>どの数値列も ID のようです。使う列を --columns で指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no column “{column}”. The columns are: {known}.</source>
   <translation>列「{column}」はありません。列の一覧: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is named twice.</source>
   <translation>列「{column}」が 2 回指定されています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” cannot be clustered: it {reason}.</source>
   <translation>列「{column}」はクラスタリングに使えません（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row has a missing value in the chosen columns.</source>
   <translation>どの行にも、選択した列に欠損値があります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has values beyond ±1e150, too large to square.</source>
   <translation>列「{column}」に ±1e150 を超える値があり、大きすぎて二乗できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” varies by under 1e-140, too little to square.</source>
   <translation>列「{column}」の変動は 1e-140 未満で、小さすぎて二乗できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} filled with the median.</source>
   <translation>欠損セル {count:,} 個を中央値で補完しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with a missing value {count:was|were} left out.</source>
   <translation>欠損値のある {count:,} 行を除外しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with no values {count:was|were} left out.</source>
   <translation>値のない {count:,} 行を除外しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} constant {count:column counts|columns count} for nothing{count::|, such as} “{column}”.</source>
   <translation>値が一定の列が {count:,} 列あり、結果に影響しません（例:「{column}」）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there are no principal components.</source>
   <translation>すべての行が同じため、主成分はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} left out of the clustering.</source>
   <translation>{count:,} 行をクラスタリングから除外しています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is left out. Put some back, or undo.</source>
   <translation>すべての行が除外されています。行を戻すか、操作を元に戻してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} taken as 0.</source>
   <translation>欠損セル {count:,} 個を 0 として扱いました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} skewed {count:column is|columns are} clustered by the logarithm: {columns}.</source>
   <translation>分布が歪んだ {count:,} 列は、対数をとってクラスタリングします: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} one value in most rows, and {count:counts|count} for less: {columns}.</source>
   <translation>{count:,} 個の列は、ほとんどの行が同じ値のため、重みを下げています: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} a small group far from the rest, and {count:is|are} scaled by the spread of the other rows: {columns}.</source>
   <translation>{count:,} 個の列は、ほかから遠く離れた小さなグループがあるため、残りの行のばらつきで尺度を調整しています: {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is an outlier|rows are outliers}, far from all the others: {count:row|rows} {rows}. Outliers get the nearest cluster, but do not shape the clusters.</source>
   <translation>ほかの行から遠く離れた外れ値が {count:,} 件あります（行番号: {rows}）。外れ値は最も近いクラスタに入りますが、クラスタの形成には影響しません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} clustered columns.</source>
   <translation>この表示には、クラスタリングに使う列が {count} 列以上必要です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} rows.</source>
   <translation>この表示には {count} 行以上が必要です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>PC{number} ({share:.1%} of the variance)</source>
   <translation>第 {number} 主成分（寄与率 {share:.1%}）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is not clustered, so centers have no place in this view.</source>
   <translation>「{column}」はクラスタリングに使っていないため、この表示では中心を示せません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Random height, to keep points apart</source>
   <translation>ランダムな高さ（点の重なりを防ぐため）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE {number}</source>
   <translation>t-SNE {number}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding each row's neighbors…</source>
   <translation>各行の近傍を探しています…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placing the other rows on the map…</source>
   <translation>残りの行をマップに配置しています…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Unfolding the map…</source>
   <translation>マップを広げています…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE keeps similar rows together, but the sizes of groups and the gaps between them mean little. The clusters are not computed from this map.</source>
   <translation>t-SNE は似た行を近くに置きますが、グループの大きさや間隔にはほとんど意味がありません。クラスタはこのマップから計算したものではありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map is made from {count:,} random rows. The others are placed beside the most similar of those.</source>
   <translation>マップは無作為に選んだ {count:,} 行から作られています。残りの行は、その中で最も似た行のそばに置かれます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map was stopped before it was finished. Choose t-SNE again to go on.</source>
   <translation>マップは完成前に中止されました。続けるには、もう一度 t-SNE を選んでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A t-SNE map has no place for centers, regions, circles or new rows. Choose another view.</source>
   <translation>t-SNE マップには、中心、領域、円、新しい行を置けません。別の表示を選んでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be from {low:,} to {high:,}, not {value}.</source>
   <translation>{name} は {low:,}～{high:,} で指定してください。{value} は使えません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be one of {choices}, not “{value}”.</source>
   <translation>{name} は {choices} のいずれかで指定してください。「{value}」は使えません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".</source>
   <translation>「{text}」を中心として読めません。--centers="11,7;3,9" のように指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} has {found} {found:value|values}, for the columns {known}.</source>
   <translation>中心 {center} の値は {found} 個ですが、対象の列は {known} です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} is too far from the data to measure distances to it.</source>
   <translation>中心 {center} はデータから遠すぎて、距離を計算できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a number.</source>
   <translation>「{text}」は数値ではありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit:,} cells can be copied at once.</source>
   <translation>一度にコピーできるセルは {limit:,} 個までです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Only numbers can be pasted into cells, and only in a column of numbers.</source>
   <translation>セルに貼り付けられるのは数値だけで、貼り付け先は数値の列に限られます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some of the pasted cells lie beyond the numeric columns, and were left out.</source>
   <translation>貼り付けたセルのうち、数値列からはみ出した分は除きました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{option} has no effect {when}.</source>
   <translation>{option} は効果がありません（{when}）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>-k is {k}, but --centers gives {count} {count:center|centers}.</source>
   <translation>-k は {k} ですが、--centers で指定された中心は {count} 個です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>More than one method fits {options}. Choose one with --method: {known}.</source>
   <translation>{options} に当てはまる手法が複数あります。--method で選んでください: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} too few to judge the number of clusters. Give it: tick Keep k, or use -k in a command.</source>
   <translation>{count:,} 行ではクラスタ数を判断するには少なすぎます。k の維持にチェックを入れるか、コマンドで -k を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the number of clusters with -k, or the starting centers with --centers.</source>
   <translation>-k でクラスタ数を指定するか、--centers で初期中心を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}.</source>
   <translation>異なる行が {count:,} 行しかないため、{k:,} 個のクラスタは作れません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit} runs can be pinned. Unpin one first.</source>
   <translation>固定できる実行は {limit} 件までです。先にどれかの固定を解除してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} lost its points and moved to the farthest row.</source>
   <translation>点のなくなった中心 {center} を、最も遠い行へ移動しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped at the limit of {limit:,} {limit:iteration|iterations}.</source>
   <translation>反復回数の上限（{limit:,} 回）で停止しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped when no center moved farther than {tol:g}.</source>
   <translation>どの中心の移動距離も {tol:g} 以下になったため、停止しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is not enough memory for this. Use fewer rows or columns.</source>
   <translation>メモリが足りません。行か列を減らしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Something went wrong, and your data is unchanged. {reason}</source>
   <translation>エラーが発生しました。データは変更されていません。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} of the clusters {count:is|are} empty.</source>
   <translation>{count} 個のクラスタが空です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Here centers are placed in the embedding. Step on until the points fly there.</source>
   <translation>この手法では、中心は埋め込み空間に配置します。点がそこへ移動するまで進めてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Chosen: {options}. {reason}</source>
   <translation>選択: {options}。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--centers cannot be used with --method {method}, which has no centers in the data's units.</source>
   <translation>--method {method} には元の単位の中心がないため、--centers は使えません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is noise, so there are no clusters.</source>
   <translation>すべての行がノイズなので、クラスターはありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} of noise.</source>
   <translation>スコアにはノイズの {count:,} 行を含めていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Not reached yet</source>
   <translation>未到達</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} not reached yet.</source>
   <translation>スコアには未到達の {count:,} 行を含めていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined for one cluster, as there is no other to compare with.</source>
   <translation>クラスタが 1 つの場合は、比べる相手がないため定義されません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined when every row is a cluster of its own.</source>
   <translation>すべての行が単独のクラスタになる場合は定義されません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no silhouette. {reason}</source>
   <translation>シルエットは計算できません。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To save time, each resample has only {rows:,} rows, so stability may be understated.</source>
   <translation>時間を節約するため、各再標本は {rows:,} 行だけです。安定性は低めに出ることがあります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouettes are estimated from about {rows:,} rows, drawn from every cluster.</source>
   <translation>シルエットは、各クラスタから抽出した計約 {rows:,} 行による推定値です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Manhattan distance.</source>
   <translation>シルエットにはマンハッタン距離を使っています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Gower distance.</source>
   <translation>シルエットには Gower 距離を使っています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {count:,}, the number of distinct rows.</source>
   <translation>k は、異なる行の数である {count:,} までです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit} different values, too many for classes.</source>
   <translation>列「{column}」は値が {limit} 種類を超えており、クラスとしては多すぎます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has a known class.</source>
   <translation>クラスが既知の行はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear: the points thin out between all neighboring clusters.</source>
   <translation>k = {k} が明確です。隣り合うどのクラスタの間でも、点がまばらになっています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} fits best, though not every boundary is sharp.</source>
   <translation>k = {k} が最もよく合いますが、はっきりしない境界もあります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear. The groups also gather into fewer, at k = {others}.</source>
   <translation>k = {k} が明確です。k = {others} の、より大きなまとまりも見られます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is a close call. k = {k} is better supported than k = {others}.</source>
   <translation>僅差ですが、k = {others} より k = {k} のほうが有力です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries divide the rows.</source>
   <translation>行を分けるはっきりした境界はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} {count:point is|points are} too few to judge the number of groups.</source>
   <translation>{count} 点では少なすぎて、グループの数を判断できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but k was tried only up to {most}.</source>
   <translation>グループは {k} 個あるようですが、k は {most} までしか試していません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This method only splits off a few stray rows, at every k up to {most}.</source>
   <translation>この手法は、{most} までのどの k でも、少数のはぐれた行を切り離すだけです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The groups are not round, and this method cuts through them. {method} follows their shapes.</source>
   <translation>グループが丸くないため、この手法はそれらを途中で切ってしまいます。{method} なら形に沿って分けられます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but this method does not keep them all apart. {method} follows their shapes.</source>
   <translation>グループは {k} 個あるようですが、この手法ではすべてを分けられません。{method} なら形に沿って分けられます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k} segments are the most stable</source>
   <translation>{k} 個のセグメントが最も安定しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Beyond a split in two, {k} segments are the most stable</source>
   <translation>2 分割を除くと、{k} 個のセグメントが最も安定しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {low} to {high} segments with none tiny, {k} are the most stable</source>
   <translation>極端に小さいものがない {low}～{high} 個の分け方では、{k} 個が最も安定しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries.</source>
   <translation>はっきりした境界はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There may be no groups: structureless data divides about as well, so any k is only a convenient division.</source>
   <translation>グループはないかもしれません。構造のないデータでも同じ程度に分けられるため、どの k も便宜上の分け方にすぎません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows.</source>
   <translation>{finding}{choice}。最小のものは行の {share} です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} also works.</source>
   <translation>{finding}{choice}。最小のものは行の {share} です。{first} 個でも使えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} and {second} also work.</source>
   <translation>{finding}{choice}。最小のものは行の {share} です。{first} 個や {second} 個でも使えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows, but even they change from sample to sample.</source>
   <translation>{finding}{choice}。最小のものは行の {share} ですが、これも標本ごとに変わります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Each k was tried on a sample of {rows:,} rows.</source>
   <translation>各 k は {rows:,} 行の標本で試しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The stability is estimated from samples of {rows:,} rows.</source>
   <translation>安定性は {rows:,} 行の標本から推定しています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {k}. {reason}</source>
   <translation>k は {k} までです。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{method} finds the number of clusters itself. Use “cluster”, or one of: {known}.</source>
   <translation>{method} はクラスタ数を自分で決めます。「cluster」を使うか、次から選んでください: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Making the data</source>
   <translation>データを生成中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the data</source>
   <translation>データを準備中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Getting the engine ready</source>
   <translation>計算エンジンを準備中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Searching for a lower inertia</source>
   <translation>平方和がより小さい解を探索中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Working out the silhouettes</source>
   <translation>シルエットを計算中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying k = {k}</source>
   <translation>k = {k} を試行中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Testing k = {k} on resamples</source>
   <translation>再標本で k = {k} を検証中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Looking for the range of k</source>
   <translation>k の範囲を探索中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Mapping the starts</source>
   <translation>初期値マップを作成中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the starting centers</source>
   <translation>初期中心を選択中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying start {number} of {count}</source>
   <translation>初期値を試行中（{number}/{count}）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iteration {iteration:,}</source>
   <translation>反復 {iteration:,}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Describing the clusters</source>
   <translation>クラスタの特徴を分析中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A center counts each missing cell as the value that it was filled with.</source>
   <translation>中心の計算では、欠損セルを補完後の値として扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>On a log scale, a center is a typical value and not the plain mean.</source>
   <translation>対数スケールの列では、中心は通常の平均ではなく代表的な値です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These are ordinary means of the values in the file. They skip missing cells, and count each outlier in its cluster.</source>
   <translation>これらはファイルの値の通常の平均です。欠損セルは除き、外れ値はそれぞれのクラスターに含めます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All labeled rows</source>
   <translation>ラベルを付けたすべての行</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows labeled</source>
   <translation>ラベルを付けた行</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{setting} (clustered file)</source>
   <translation>{setting}（クラスタリングしたファイル）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merged by hand: the method’s {found:,} clusters make {count:,}</source>
   <translation>手動で統合: 手法の {found:,} クラスタを {count:,} 個にしました</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:merge is|merges are} not applied, because the method no longer finds the clusters that were merged.</source>
   <translation>統合したクラスタが見つからなくなったため、{count:,} 件の統合は適用されていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The segments that you merged are apart again. Undo brings them back.</source>
   <translation>統合したセグメントは再び分かれました。元に戻すと統合が復元されます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster with no rows cannot be merged.</source>
   <translation>行のないクラスタは統合できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Listing the rows</source>
   <translation>行の一覧を作成中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” could be “{first}” or “{second}”. Type more of the name.</source>
   <translation>「{text}」は「{first}」と「{second}」の両方に該当します。名前をもう少し入力してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column has “{text}” in its name.</source>
   <translation>名前に「{text}」を含む列はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a date such as 2024-12-31.</source>
   <translation>「{text}」は日付ではありません。2024-12-31 のように入力してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column}</source>
   <translation>{column} 高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column}</source>
   <translation>{column} 低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Late {column}</source>
   <translation>{column} 遅め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Early {column}</source>
   <translation>{column} 早め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: no</source>
   <translation>{column}: いいえ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very high {column}</source>
   <translation>{column} 非常に高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very low {column}</source>
   <translation>{column} 非常に低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly high {column}</source>
   <translation>{column} やや高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly low {column}</source>
   <translation>{column} やや低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Higher {column}</source>
   <translation>{column} やや高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Lower {column}</source>
   <translation>{column} やや低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column} and {other}</source>
   <translation>{column} と {other} 高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column} and {other}</source>
   <translation>{column} と {other} 低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Inner group</source>
   <translation>内側のグループ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Middle group</source>
   <translation>中間のグループ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Outer group</source>
   <translation>外側のグループ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very high {column}</source>
   <translation>{first}、{column} 非常に高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very low {column}</source>
   <translation>{first}、{column} 非常に低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly high {column}</source>
   <translation>{first}、{column} やや高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly low {column}</source>
   <translation>{first}、{column} やや低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, higher {column}</source>
   <translation>{first}、{column} やや高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, lower {column}</source>
   <translation>{first}、{column} やや低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, high {column}</source>
   <translation>{first}、{column} 高め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, low {column}</source>
   <translation>{first}、{column} 低め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, late {column}</source>
   <translation>{first}、{column} 遅め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, early {column}</source>
   <translation>{first}、{column} 早め</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: yes</source>
   <translation>{first}、{column}: はい</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: no</source>
   <translation>{first}、{column}: いいえ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Near the average</source>
   <translation>平均的</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}”</source>
   <translation>{column} が「{level}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is not “{level}”</source>
   <translation>{column} が「{level}」以外</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or above</source>
   <translation>{column} が「{level}」以上</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or below</source>
   <translation>{column} が「{level}」以下</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is from “{level}” to “{last}”</source>
   <translation>{column} が「{level}」～「{last}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first} and {second}</source>
   <translation>{first} かつ {second}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No short rule sets this cluster apart.</source>
   <translation>このクラスタを区別できる短いルールはありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, and {precision:.1%} of the rows it picks belong.</source>
   <translation>全行での正解率は {accuracy:.1%} です。このクラスタの {recall:.1%} が該当し、該当する行の {precision:.1%} がこのクラスタに属します。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The percentages in “{column}” were put on the clustered file's scale.</source>
   <translation>「{column}」のパーセントを、クラスタリングしたファイルと同じ尺度に換算しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (log scale)</source>
   <translation>{column}（対数）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Writing “{name}”</source>
   <translation>「{name}」を書き出し中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged.</source>
   <translation>「{name}」に書き込めません: {reason}。同名の既存のファイルは変更されていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Canceled. No file was changed.</source>
   <translation>キャンセルしました。ファイルは変更されていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It was too late to cancel the first file, which was written. Those after it were not.</source>
   <translation>最初のファイルはキャンセルが間に合わず、書き込まれました。その後のファイルは書き込まれていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>it is not an ordinary file</source>
   <translation>通常のファイルではありません</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is where the data came from. Choose another name.</source>
   <translation>「{name}」はデータの読み込み元です。別の名前を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what to write to “{name}”. End its name with one of {endings}.</source>
   <translation>「{name}」の出力形式を判別できません。拡張子を {endings} のいずれかにしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project.</source>
   <translation>「{name}」は破損しているか、Centroid Lab のプロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project: “{part}” is missing or wrong.</source>
   <translation>「{name}」は破損しているか、Centroid Lab のプロジェクトではありません。「{part}」がないか、正しくありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was saved by a newer Centroid Lab, in format {version}. This one reads formats up to {known}. Update Centroid Lab to open it.</source>
   <translation>「{name}」は新しい Centroid Lab で保存されています（形式 {version}）。このバージョンで読めるのは形式 {known} までです。開くには Centroid Lab を更新してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” uses the method “{method}”, which this Centroid Lab does not have. Update Centroid Lab to open it.</source>
   <translation>「{name}」は、この Centroid Lab にない手法「{method}」を使っています。開くには Centroid Lab を更新してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds more than the limit of {limit:,} MB for a project.</source>
   <translation>「{name}」はプロジェクトの上限の {limit:,} MB を超えています。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was changed by another window or program since this window last opened or saved it.</source>
   <translation>「{name}」は、このウィンドウで最後に開くか保存した後に、別のウィンドウまたはプログラムによって変更されました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Your work was not saved. {reason}</source>
   <translation>作業は保存されませんでした。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds names, pins or edited data that replacing it would lose. Choose another name, or add --force.</source>
   <translation>「{name}」には名前、固定した実行、編集したデータがあり、置き換えると失われます。別の名前を選ぶか、--force を付けてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A saved run did not match the project’s data and was not used. What is shown was computed from the data.</source>
   <translation>保存されていた実行は、プロジェクトのデータと一致しないため使いませんでした。表示中の結果はデータから計算したものです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--log names “{column}”, which is not a clustered column of amounts.</source>
   <translation>--log で指定された「{column}」は、クラスタリングに使う数量の列ではありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has {rows:,} rows, and a sheet holds {limit:,} below its header. Export as CSV.</source>
   <translation>表は {rows:,} 行ありますが、シートに入るのは見出しを除いて {limit:,} 行までです。CSV でエクスポートしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The export has {columns:,} columns, and a sheet holds {limit:,}. Export as CSV.</source>
   <translation>出力は {columns:,} 列ありますが、シートに入るのは {limit:,} 列までです。CSV でエクスポートしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has a cell of more than {limit:,} characters, which is all that a sheet’s cell holds. Export as CSV.</source>
   <translation>列「{column}」に、シートのセルの上限である {limit:,} 文字を超えるセルがあります。CSV でエクスポートしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster</source>
   <translation>クラスタ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster name</source>
   <translation>クラスタ名</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance</source>
   <translation>距離</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance to {number}</source>
   <translation>中心{number}までの距離</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>filled cells</source>
   <translation>補完したセル</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>outlier</source>
   <translation>外れ値</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (not clustered)</source>
   <translation>{column}（クラスタリング対象外）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes</source>
   <translation>はい</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>size</source>
   <translation>サイズ</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>share</source>
   <translation>割合</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>what sets it apart</source>
   <translation>特徴</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s accuracy</source>
   <translation>ルールの正解率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s precision</source>
   <translation>ルールの適合率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s recall</source>
   <translation>ルールの再現率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>stability</source>
   <translation>安定性</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>verdict</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>setting</source>
   <translation>設定項目</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Profiles</source>
   <translation>プロファイル</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All clustered rows</source>
   <translation>対象の全行</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Missing-value code</source>
   <translation>欠損値コード</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows clustered</source>
   <translation>対象の行数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Clustered column</source>
   <translation>使用した列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iterations taken</source>
   <translation>実際の反復回数</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Note</source>
   <translation>注記</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Made with</source>
   <translation>作成ソフト</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (by its logarithm)</source>
   <translation>{column}（対数）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placed by hand, then improved</source>
   <translation>手動で配置した後に改善</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Replayed from the Starts tab</source>
   <translation>「初期値」タブから再生</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Found while choosing k</source>
   <translation>k の選択で得た結果</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Checking the script’s steps</source>
   <translation>スクリプトの手順を確認中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Labeling the rows</source>
   <translation>行にラベルを付けています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a project. Make one with cluster --out NAME.centroid.</source>
   <translation>「{name}」はプロジェクトではありません。cluster --out NAME.centroid で作成してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” lacks the clustered {count:column|columns} {columns}. Its columns are: {known}.</source>
   <translation>「{name}」には、クラスタリングに使った列 {columns} がありません。列の一覧: {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” of “{name}” holds cells such as “{cell}”, and none of the kind that was clustered.</source>
   <translation>「{name}」の列「{column}」には「{cell}」のようなセルしかなく、クラスタリングに使った種類の値がありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read and {count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}.</source>
   <translation>列「{column}」に読めないセルが {count:,} 個あり、欠損値として扱います。該当例: {row:,} 行目の「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that {count:matches|match} no clustered category, such as “{cell}”.</source>
   <translation>列「{column}」に、クラスタリングに使ったどのカテゴリとも一致しないセルが {count:,} 個あります（例:「{cell}」）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:value|values} with no logarithm, taken as the least that was clustered.</source>
   <translation>列「{column}」に対数をとれない値が {count:,} 個あり、クラスタリング時の最小値として扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as a lesson: {reason}</source>
   <translation>「{name}」をレッスンとして読み込めません: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a lesson: it is larger than {limit:,} bytes.</source>
   <translation>「{name}」は {limit:,} バイトを超えているため、レッスンとして読み込めません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, key “{key}”: {reason}</source>
   <translation>「{name}」のキー「{key}」: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, step {step}, key “{key}”: {reason}</source>
   <translation>「{name}」のステップ {step}、キー「{key}」: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no such key. The keys here are {known}.</source>
   <translation>このキーは存在しません。ここで使えるキーは {known} です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key is needed.</source>
   <translation>このキーは必須です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key goes with “{other}”.</source>
   <translation>このキーは「{other}」と一緒に使います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a text in quotes, of 1 to {limit:,} characters.</source>
   <translation>1～{limit:,} 文字の文字列を、引用符で囲んで指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a whole number, {low} or more.</source>
   <translation>{low} 以上の整数を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number, 0 or more.</source>
   <translation>0 以上の数値を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Write true, or leave the key out.</source>
   <translation>true と書くか、このキーを省いてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choose one of {choices}.</source>
   <translation>{choices} のいずれかを選んでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number of half-steps, or “end”.</source>
   <translation>半ステップの数か、「end」を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of different column names, each in quotes.</source>
   <translation>重複しない列名を、それぞれ引用符で囲んだリストで指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of numbers, such as [1, 2].</source>
   <translation>[1, 2] のような数値のリストを指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give lists of numbers that are equally long, such as [[1, 2], [3, 4]].</source>
   <translation>[[1, 2], [3, 4]] のように、同じ長さの数値のリストを指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give keys and their values, such as k = 3, between curly brackets.</source>
   <translation>k = 3 のようなキーと値を、波かっこで囲んで指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Begin each step with a line [[step]].</source>
   <translation>各ステップは [[step]] の行で始めてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give exactly one of gallery, rows and file.</source>
   <translation>gallery、rows、file のうち 1 つだけを指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give {count} {count:value|values}, one for each column.</source>
   <translation>各列に 1 つずつ、{count} 個の値を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the name of a file in the lesson's own folder.</source>
   <translation>レッスンと同じフォルダーにあるファイルの名前を指定してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The data has no column “{column}” that can be used here.</source>
   <translation>ここで使える列「{column}」がデータにありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no cluster {cluster}, as k is {k}.</source>
   <translation>k が {k} のため、クラスタ {cluster} はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{field}” is not a live value with a format that suits it.</source>
   <translation>「{field}」は埋め込める値ではないか、書式が合っていません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A curly bracket is not closed. Write it twice to show it.</source>
   <translation>波かっこが閉じられていません。文字として表示するには 2 つ重ねて書きます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This table is for k-means on up to {rows} rows, with k up to {k}.</source>
   <translation>この表は、{rows} 行以下、k が {k} 以下の k-means で使えます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the lesson</source>
   <translation>レッスンを準備中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The radius ε is {eps:.3g}, from the distances between rows.</source>
   <translation>行間の距離から、半径 ε を {eps:.3g} にしました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A core row has at least {count:,} {count:row|rows} within ε.</source>
   <translation>コア行は ε 以内に {count:,} 行以上を持ちます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No radius splits the rows into clear groups.</source>
   <translation>どの半径でも、行ははっきりしたグループに分かれません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has {count:,} rows within ε = {eps:.3g}, so all are noise. Try a larger ε, or fewer min. samples.</source>
   <translation>ε = {eps:.3g} 以内に {count:,} 行を持つ行がないため、すべてノイズです。ε を大きくするか、最小サンプル数を減らしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These settings give {count:,} clusters, and the limit is {limit:,}. Try a larger ε, or more min. samples.</source>
   <translation>この設定ではクラスタが {count:,} 個になりますが、上限は {limit:,} 個です。ε を大きくするか、最小サンプル数を増やしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} is not among the clustered rows, so it cannot be the start.</source>
   <translation>行 {row:,} はクラスタリングの対象ではないため、開始点にできません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the radius ε</source>
   <translation>半径 ε を選択中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Counting each row's neighbors</source>
   <translation>各行の近傍を数えています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Growing the clusters</source>
   <translation>クラスタを拡張中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The minimum cluster size is {count:,}, from the number of rows.</source>
   <translation>最小クラスタサイズは、行数から {count:,} としました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Density is measured over {count:,} {count:row|rows} (min. samples).</source>
   <translation>密度は {count:,} 行で測ります（最小サンプル数）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Min. samples is lowered to {count:,}, the number of rows.</source>
   <translation>最小サンプル数を、行数と同じ {count:,} に下げました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster needs at least 2 rows, so the minimum size is 2.</source>
   <translation>クラスタには 2 行以上が必要なため、最小サイズは 2 です。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some rows are equal, so distances under {step:.3g}, the step between values, count as that step.</source>
   <translation>同じ行があるため、値の刻み {step:.3g} より短い距離は、その刻みとして扱います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group: no split is clearer than chance would give.</source>
   <translation>行は 1 つのグループです。偶然に生じるものより明確な分かれ目はありません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group, which never splits into two of {count:,} or more. Leave the minimum size automatic to allow a single cluster.</source>
   <translation>行は 1 つのグループで、{count:,} 行以上の 2 つには分かれません。クラスタ 1 つを認めるには、最小サイズを自動にしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows fall into more than {limit:,} groups. Raise the minimum cluster size.</source>
   <translation>行が {limit:,} を超えるグループに分かれます。最小クラスタサイズを大きくしてください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merging the clusters</source>
   <translation>クラスタを併合中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are more than {limit:,} distinct rows, so the tree is built on {count:,} representatives. Every other row goes with the nearest of them.</source>
   <translation>異なる行が {limit:,} 行を超えるため、{count:,} 行の代表で樹形図を作ります。ほかの行は最も近い代表に従います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The next merge has the same height as the last one, so other clusters would fit k = {k:,} equally well.</source>
   <translation>次の併合は直前の併合と同じ高さのため、k = {k:,} には同じくらい適切な別の分け方があります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The Gower distance compares the table's own cells, each column by its range.</source>
   <translation>Gower 距離は、表のセルの値そのものを、列ごとの範囲を基準に比べます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Only complete rows can be medoids.</source>
   <translation>欠損セルは飛ばし、補完した値は使いません。メドイドになれるのは欠損のない行だけです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Too few rows are complete, so a medoid may lack {count:,} {count:cell|cells}.</source>
   <translation>欠損セルは飛ばし、補完した値は使いません。欠損のない行が少なすぎるため、メドイドに {count:,} 個の欠損セルがあることがあります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Above {limit:,} rows, the medoids are sought in samples, so not every swap is tried. The cost counts all rows.</source>
   <translation>{limit:,} 行を超えると標本からメドイドを探すため、すべての交換は試しません。コストは全行で計算します。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying swaps</source>
   <translation>交換を試しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose k = {k}, of 1 to {most}.</source>
   <translation>BIC は 1〜{most} から k = {k} を選びました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose full covariances.</source>
   <translation>BIC は完全共分散を選びました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose a tied covariance.</source>
   <translation>BIC は共通の共分散を選びました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose diagonal covariances.</source>
   <translation>BIC は対角共分散を選びました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose spherical covariances.</source>
   <translation>BIC は球形の共分散を選びました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The mixtures were compared on a sample of {rows:,} rows.</source>
   <translation>混合モデルは、抽出した {rows:,} 行で比較しました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Columns that follow exactly from the others add nothing, and are not modeled: {columns}.</source>
   <translation>他の列から完全に決まる列は情報を加えないため、モデルに含めません：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster would have collapsed onto a few values, so it was kept at a minimum width.</source>
   <translation>クラスタが少数の値につぶれそうだったため、最小の幅を保ちました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k:,} full covariances of {columns:,} columns need too much memory. Use fewer columns, or diagonal covariances (--covariance diag).</source>
   <translation>{columns:,} 列の完全共分散 {k:,} 個にはメモリが足りません。列を減らすか、対角共分散（--covariance diag）を使ってください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying mixtures with k = {k}</source>
   <translation>k = {k} の混合モデルを試しています</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there is no graph to build.</source>
   <translation>すべての行が同じため、グラフを作成できません。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Spectral clustering makes at most {limit} clusters.</source>
   <translation>スペクトラル法で作れるクラスタは {limit} 個までです。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>{rows:,} 行の RBF グラフには {size:,.1f} GB が必要です。上限は {limit:,} 行です。上限のない自動グラフ（--affinity auto）を使ってください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A graph of {count} nearest neighbors takes at most {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>近傍数 {count} の最近傍グラフで扱えるのは {limit:,} 行までです。上限のない自動グラフ（--affinity auto）を使ってください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The eigenvectors of this graph did not settle. Try the automatic graph.</source>
   <translation>このグラフの固有ベクトルは収束しませんでした。自動グラフを試してください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The automatic graph links each row to its {count} nearest.</source>
   <translation>自動グラフは、各行を最も近い {count} 行とつなぎます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The values come in steps, so the automatic graph links all pairs of rows.</source>
   <translation>値が段階的なため、自動のグラフではすべての行どうしを結びます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Gamma is {gamma:.3g}, from the distances between neighbors.</source>
   <translation>近傍間の距離から、ガンマを {gamma:.3g} としました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are only {count} rows, so each is linked to all.</source>
   <translation>{count} 行しかないため、すべての行どうしをつなぎます。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is built on a sample of {count:,} rows, and the others follow those near them.</source>
   <translation>抽出した {count:,} 行でグラフを作り、残りの行は近くの行に従います。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Equal rows share a node, which leaves {count:,}.</source>
   <translation>同じ行は 1 つのノードにまとめるため、ノードは {count:,} 個になります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It falls into {count:,} pieces, so the nearest were joined.</source>
   <translation>{count:,} 個の連結成分に分かれたため、近いものどうしをつなぎました。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary.</source>
   <translation>グラフが k より多い {count:,} 個の連結成分に分かれるため、そのまとめ方は恣意的になります。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouette favors round clusters, so it can score a right spectral result below a wrong k-means one. Do not rank methods by it.</source>
   <translation>シルエットは丸いクラスタを高く評価するため、正しいスペクトラル法の結果が、誤った k-means の結果より低くなることがあります。手法の比較には使わないでください。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Linking the neighbors</source>
   <translation>近傍を連結中</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying graph {number} of {count}</source>
   <translation>グラフを試行中（{number}/{count}）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding the eigenvectors</source>
   <translation>固有ベクトルを計算中</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Lloyd by hand</source>
   <translation>手計算で学ぶ Lloyd 法</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>k-means sorts points into k clusters, each around a center. Here are {rows} points, and k is {k}. It needs a first guess at the centers.</source>
   <translation>k-means は、点を k 個のクラスタに分けます。各クラスタには中心があります。ここでは点が {rows} 個、k は {k} です。まず中心の初期値が必要です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>In the table under **Start**, type 11 and 7 for center 1, then 3 and 9 for center 2.</source>
   <translation>**初期値**の下の表で、中心 1 に 11 と 7、中心 2 に 3 と 9 を入力します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}. It is a poor guess, but it will do.</source>
   <translation>中心は {center_1} と {center_2} です。良い初期値ではありませんが、これで十分です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>These are the squared distances from each point to each center. The smaller is in bold.</source>
   <translation>各点から各中心までの距離の二乗です。小さいほうを太字で示します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points**.</source>
   <translation>**点を割り当て**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each point joined its nearest center. The bold numbers add up to the **inertia**, {inertia}.</source>
   <translation>各点が最も近い中心に割り当てられました。太字の数の合計が**クラスタ内平方和**（略して平方和）で、{inertia} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Now each center moves to the mean of its points.</source>
   <translation>次に、各中心を、所属する点の平均へ動かします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Move centers**.</source>
   <translation>**中心を移動**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved to {center_1} and {center_2}. The inertia fell to {inertia}.</source>
   <translation>中心は {center_1} と {center_2} に移動し、平方和は {inertia} に減りました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved, so the distances changed. Which points are now nearer the other center?</source>
   <translation>中心が動いたので、距離も変わりました。もう一方の中心のほうが近くなった点はどれでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>{changed} {changed:point|points} changed cluster, and the inertia fell to {inertia}.</source>
   <translation>{changed} 個の点のクラスタが変わり、平方和は {inertia} に減りました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The clusters changed, so their means did too.</source>
   <translation>クラスタが変わったので、その平均も変わりました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}, and the inertia is {inertia}. Neither move can ever raise it.</source>
   <translation>中心は {center_1} と {center_2}、平方和は {inertia} です。どちらの操作でも、平方和が増えることはありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Assign, move, repeat: that is Lloyd's algorithm.</source>
   <translation>割り当てと移動を繰り返す。これが Lloyd 法です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points** once more.</source>
   <translation>もう一度**点を割り当て**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>No point changed cluster, so the run has **converged**, after {iterations} iterations.</source>
   <translation>クラスタの変わる点がなくなりました。{iterations} 回の反復で**収束**したことになります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The same method works with any number of columns. These points have a third.</source>
   <translation>列がいくつあっても方法は同じです。これらの点には 3 つ目の列があります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Tick z under **Columns**, then choose **3-D** above the canvas.</source>
   <translation>**列**で z にチェックを入れ、キャンバスの上の **3-D** を選びます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Drag the canvas to turn it.</source>
   <translation>キャンバスをドラッグすると回転します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each distance gains a third square. Look at (2, 3, 3): it is a tie.</source>
   <translation>各距離に 3 つ目の二乗の項が加わります。(2, 3, 3) を見てください。どちらの中心からも等距離です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>A tie goes to the center with the lower number. The inertia is {inertia}.</source>
   <translation>等距離の点は、番号の小さい中心に割り当てられます。平方和は {inertia} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each mean gains a third coordinate. Nothing else is new.</source>
   <translation>各平均に 3 つ目の座標が加わります。ほかは何も変わりません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Play**.</source>
   <translation>**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers end at {center_1} and {center_2}, with inertia {inertia}. These are the same two groups as before.</source>
   <translation>最終的な中心は {center_1} と {center_2}、平方和は {inertia} です。先ほどと同じ 2 つのグループになりました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start matters</source>
   <translation>初期値で結果が変わる</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>k-means improves on a first guess. Does the guess decide where it ends? Try two overlapping discs.</source>
   <translation>k-means は初期値を少しずつ改善します。では、結果は初期値で決まるのでしょうか？重なる 2 つの円盤で試しましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click anywhere to place two centers, then press **Play**.</source>
   <translation>好きな場所をクリックして中心を 2 つ配置し、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each disc got a center, and the inertia is {inertia}.</source>
   <translation>それぞれの円盤に中心が 1 つずつ入り、平方和は {inertia} になりました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Perhaps that was luck. Let the computer try many starts.</source>
   <translation>運が良かっただけかもしれません。コンピューターに多数の初期値を試させましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab and press **Try 200 starts**.</source>
   <translation>**初期値**タブを開き、**初期値を 200 個試す**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>{starts} starts ended in {outcomes} {outcomes:way|ways}. On these discs, the start does not matter.</source>
   <translation>{starts} 個の初期値から出た結果は {outcomes} 通りでした。この円盤では、初期値は結果に影響しません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>This cloud has no groups at all.</source>
   <translation>この点の集まりには、グループがまったくありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers side by side, near (0.25, 0.5) and (0.75, 0.5). Then press **Play**.</source>
   <translation>(0.25, 0.5) と (0.75, 0.5) の付近をクリックして中心を左右に並べ、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The cloud was cut into left and right, with inertia {inertia}.</source>
   <translation>点は左右に分かれ、平方和は {inertia} になりました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now the same cloud, from another start.</source>
   <translation>次は同じ点を、別の初期値から始めます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center above the other, near (0.5, 0.75) and (0.5, 0.25). Then press **Play**.</source>
   <translation>(0.5, 0.75) と (0.5, 0.25) の付近をクリックして中心を上下に並べ、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now it is top and bottom, with inertia {inertia}. The start made these clusters, and not the data.</source>
   <translation>今度は上下に分かれ、平方和は {inertia} です。このクラスタを決めたのは、データではなく初期値です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Here are three clear groups.</source>
   <translation>ここには、はっきりしたグループが 3 つあります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center in each group, then press **Play**.</source>
   <translation>各グループの中をクリックして中心を 1 つずつ配置し、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each group has its own center. The inertia is {inertia}.</source>
   <translation>各グループに中心が 1 つずつ入りました。平方和は {inertia} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Even clear groups can be missed.</source>
   <translation>はっきりしたグループでも、見逃すことがあります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers in the top right group, and one halfway between the other two groups. Then press **Play**.</source>
   <translation>中心を、右上のグループに 2 つ、残る 2 つのグループの中間に 1 つ配置し、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The run is stuck at inertia {inertia}, with one group split and two merged. This is a **local minimum**.</source>
   <translation>1 つのグループが割れ、2 つが一緒になったまま、平方和 {inertia} で止まりました。これが**局所最適解**です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start map tries center 1 at every spot, and holds the other two.</source>
   <translation>初期値マップは、ほかの 2 つを固定したまま、中心 1 をあらゆる位置で試します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab, and change **Many starts** to **Start map**.</source>
   <translation>**初期値**タブを開き、**多数の初期値**を**初期値マップ**に切り替えます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>There are {map_outcomes} outcomes, each in its own color. The palest has the lowest inertia.</source>
   <translation>{map_outcomes} 通りの結果が色分けされています。最も薄い色が、平方和の最も小さい結果です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Find a start that escapes.</source>
   <translation>局所最適解から抜け出せる初期値を探しましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click in the palest part of the map.</source>
   <translation>マップの最も薄い部分をクリックします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The inertia is back to {inertia}. So never trust one start. When you place no centers, Centroid Lab searches beyond it for you.</source>
   <translation>平方和が {inertia} に戻りました。1 つの初期値だけを信じてはいけません。中心を配置しなければ、Centroid Lab がより良い解を自動で探します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Iris: real measurements</source>
   <translation>アヤメ: 実際の測定データ</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>These are {rows} iris flowers, with four measurements each. There are three species, but k-means is not told which is which.</source>
   <translation>{rows} 本のアヤメの花に、それぞれ 4 つの測定値があります。品種は 3 つですが、どの花がどの品種かは k-means に教えません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 3, then press **Play**.</source>
   <translation>**クラスタ数 k** を 3 にして、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The clusters hold {size_1}, {size_2} and {size_3} flowers. The inertia, {inertia}, is the sum of their squared distances to their centers.</source>
   <translation>各クラスタの花は {size_1} 本、{size_2} 本、{size_3} 本です。クラスタ内平方和 {inertia} は、それぞれの花から中心までの距離の二乗和です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A center is its cluster's average flower. Cluster 1's is {center_1}, in cm.</source>
   <translation>中心は、そのクラスタの平均的な花です。クラスタ 1 では {center_1}（単位は cm）です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>In the **Clusters** tab, click the name of cluster 2.</source>
   <translation>**クラスタ**タブで、クラスタ 2 の名前をクリックします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Its center is {center_2}. The last two numbers are the petal's length and width: these petals are tiny.</source>
   <translation>中心は {center_2} です。最後の 2 つは花弁の長さと幅で、とても小さな花弁だとわかります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>So far you have seen only two of the four columns. PCA finds the flat view that shows the most spread.</source>
   <translation>ここまでは 4 列のうち 2 列しか見ていません。PCA（主成分分析）は、ばらつきが最もよく見える平面を求めます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose **PCA** above the canvas.</source>
   <translation>キャンバスの上の **PCA** を選びます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>This view shows {pca_share:.0%} of the variance. One cluster lies far from the others, and two touch.</source>
   <translation>この表示は分散の {pca_share:.0%} を表しています。1 つのクラスタは遠く離れ、残りの 2 つは接しています。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Did k-means find the species?</source>
   <translation>k-means は品種を見分けられたでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Classes** tab.</source>
   <translation>**クラス**タブを開きます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Mostly. Setosa is exact, but {strays} flowers of the other two are mixed up. The adjusted Rand index is {ari:.2f}, where 1 is a perfect match.</source>
   <translation>おおむね見分けられました。Setosa は完全に一致しますが、ほかの 2 品種では {strays} 本を取り違えています。調整ランド指数は {ari:.2f} です（完全に一致すると 1）。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>You find a new flower. Which cluster is it in?</source>
   <translation>新しい花を見つけました。どのクラスタに入るでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose the **New row** tool, and click anywhere on the canvas.</source>
   <translation>**新しい行**ツールを選び、キャンバスの好きな場所をクリックします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower of {new_row} joins cluster {new_row_cluster}, whose center is nearest. No center moved.</source>
   <translation>測定値が {new_row} の花は、中心が最も近いクラスタ {new_row_cluster} に入ります。中心は動きません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower's silhouette is near 1 if its own cluster is much closer than the next, and near 0 on a border.</source>
   <translation>花のシルエットは、自分のクラスタが隣のクラスタよりずっと近ければ 1 に近く、境界上では 0 に近くなります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Silhouette** tab.</source>
   <translation>**シルエット**タブを開きます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The mean is {silhouette:.3f}. The two clusters that touch have the shorter bars.</source>
   <translation>平均は {silhouette:.3f} です。接している 2 つのクラスタでは、棒が短くなっています。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>What if those two were one cluster?</source>
   <translation>この 2 つを 1 つのクラスタにするとどうなるでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 2.</source>
   <translation>**クラスタ数 k** を 2 にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The silhouette rises to {silhouette:.3f}. It rewards gaps, and iris has only one wide gap. So it prefers 2, though there are three species.</source>
   <translation>シルエットは {silhouette:.3f} に上がりました。シルエットはすき間を高く評価しますが、アヤメには広いすき間が 1 つしかありません。そのため、品種は 3 つでも 2 が選ばれます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The elbow: choosing k</source>
   <translation>エルボー法で k を選ぶ</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>How many clusters are there? Watch the inertia as k grows. These {rows} points are standardized: each column has variance 1.</source>
   <translation>クラスタはいくつあるでしょうか？k を増やしながらクラスタ内平方和を見てみましょう。この {rows} 個の点は標準化済みで、各列の分散は 1 です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With k at 1, press **Play**.</source>
   <translation>k が 1 のまま、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With one center the inertia is {inertia}: the number of points times the number of columns.</source>
   <translation>中心が 1 つのとき、平方和は {inertia} です。これは点の数と列の数の積です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a second center.</source>
   <translation>2 つ目の中心を加えましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The inertia fell to {inertia}. Two groups still share a center.</source>
   <translation>平方和は {inertia} に減りました。まだ 2 つのグループが 1 つの中心を共有しています。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a third.</source>
   <translation>3 つ目を加えましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 3.</source>
   <translation>**クラスタ数 k** を 3 にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Another large fall, to {inertia}. Each group has its own center.</source>
   <translation>また大きく減って {inertia} になりました。各グループに中心が 1 つずつあります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>More centers always lower the best inertia, so the lowest is not the answer.</source>
   <translation>中心を増やせば最良の平方和は必ず減るので、最小になる k が正解とはいえません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 4.</source>
   <translation>**クラスタ数 k** を 4 にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It fell only a little, to {inertia}. The new center just split a group.</source>
   <translation>少ししか減らず、{inertia} になりました。新しい中心は、1 つのグループを割っただけです。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Now see every k at once.</source>
   <translation>では、すべての k を一度に見てみましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Open the **Choose k** tab.</source>
   <translation>**k の選択**タブを開きます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve falls steeply to {inertia_at_3:.1f}, then flattens. That bend at k = {suggested_k} is the **elbow**.</source>
   <translation>曲線は {inertia_at_3:.1f} まで急に下がり、その後は平らになります。k = {suggested_k} でのこの折れ曲がりが**エルボー**（ひじ）です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Ask for a second opinion.</source>
   <translation>別の指標でも確かめましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Above the chart, change **Inertia** to **Mean silhouette**.</source>
   <translation>曲線の上の一覧で、**クラスタ内平方和**を**平均シルエット**に切り替えます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It agrees: it peaks at k = {best_silhouette_k}, with {best_silhouette:.3f}.</source>
   <translation>結論は同じです。k = {best_silhouette_k} で最大の {best_silhouette:.3f} になります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>These points are spread evenly, with no groups.</source>
   <translation>これらの点は一様に散らばっていて、グループはありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve bends gently, with no sharp elbow. It follows the gray band, where data with no groups lies.</source>
   <translation>曲線は緩やかで、はっきりしたエルボーがありません。グループのないデータを示す灰色の帯に沿っています。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Every curve has a highest point, even here.</source>
   <translation>どんな曲線にも最大の点はあります。このデータも例外ではありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The peak at k = {best_silhouette_k} is only {best_silhouette:.2f}, little above the rest. Sometimes the right answer is that there are no clusters.</source>
   <translation>k = {best_silhouette_k} のピークは {best_silhouette:.2f} にすぎず、ほかと大差ありません。「クラスタはない」が正解のこともあります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Where k-means fails</source>
   <translation>k-means が失敗するとき</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>You see two moons. Will k-means?</source>
   <translation>人の目には 2 つの三日月に見えます。k-means ではどうでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>With k at 2, press **Play**.</source>
   <translation>k が 2 のまま、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>No. The border between two k-means clusters is always straight. The adjusted Rand index (ARI) is {ari:.2f}, where 1 is a perfect match with the moons. Crosses mark the misplaced points.</source>
   <translation>うまくいきません。k-means のクラスタの境界は常に直線だからです。調整ランド指数（ARI）は {ari:.2f} です（三日月と完全に一致すると 1）。× 印は誤って分けられた点です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Perhaps more centers will help.</source>
   <translation>中心を増やせばうまくいくかもしれません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12.</source>
   <translation>**クラスタ数 k** を 12 にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The pieces follow the moons, but nothing says which belong together. The ARI is {ari:.2f}.</source>
   <translation>断片は三日月に沿っていますが、どれとどれが同じ三日月かはわかりません。ARI は {ari:.2f} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Does the inertia point to the right k?</source>
   <translation>クラスタ内平方和から正しい k がわかるでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It falls from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f} at k = 12, with no sharp elbow.</source>
   <translation>k = 2 の {inertia_at_2:.0f} から k = 12 の {inertia_at_12:.1f} まで減りますが、はっきりしたエルボーはありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It is misled too, because it expects round clusters. It gives {best_silhouette:.2f} at k = {best_silhouette_k}, but only {silhouette_at_2:.2f} at k = 2.</source>
   <translation>シルエットも丸いクラスタを前提とするため、判断を誤ります。k = {best_silhouette_k} では {best_silhouette:.2f} ですが、k = 2 では {silhouette_at_2:.2f} しかありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Two circles are harder still, because they have the same mean.</source>
   <translation>同心円は、2 つの円の平均が同じなので、さらに難しくなります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Both circles are cut in half. The ARI is {ari:.3f}, no better than chance.</source>
   <translation>どちらの円も半分に切られました。ARI は {ari:.3f} で、偶然と変わりません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Try more centers here too.</source>
   <translation>ここでも中心を増やしてみましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12, then open the **Choose k** tab.</source>
   <translation>**クラスタ数 k** を 12 にして、**k の選択**タブを開きます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The circles break into arcs. The inertia slides from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f}, again with no sharp elbow.</source>
   <translation>円はいくつもの弧に分かれました。平方和は k = 2 の {inertia_at_2:.0f} から {inertia_at_12:.1f} までなだらかに減り、やはりはっきりしたエルボーはありません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It gives {silhouette_at_2:.2f} at k = 2 and {silhouette_at_12:.2f} at k = 12. No k is right, because the method is wrong for this shape.</source>
   <translation>k = 2 では {silhouette_at_2:.2f}、k = 12 では {silhouette_at_12:.2f} です。手法がこの形に合っていないので、どの k も正解にはなりません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Spectral clustering links similar points into a graph, then cuts where the links are weak. The RBF graph links all pairs, near ones more strongly.</source>
   <translation>スペクトラルクラスタリングは、似た点を辺でつないでグラフを作り、つながりの弱いところで切ります。RBF グラフはすべての点の組をつなぎ、近い組ほど強くつなぎます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Method** to **Spectral**, **Graph** to **RBF** and **Gamma** to 1. Then press **Play**.</source>
   <translation>**手法**を**スペクトラル**、**グラフ**を **RBF**、**ガンマ**を 1 にして、**再生**を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is only {ari:.2f}. With gamma 1, strong links reach across the gap.</source>
   <translation>ARI は {ari:.2f} しかありません。ガンマが 1 では、強い辺がすき間を越えてしまいます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The last stage labels the points, by k-means or by rotation. Is that at fault?</source>
   <translation>最後の段階では、k-means または回転で点にラベルを付けます。原因はここにあるのでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By rotation**.</source>
   <translation>**ラベル付け**を**回転**にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is still {ari:.2f}. No labeling can mend a poor graph.</source>
   <translation>ARI は依然として {ari:.2f} です。グラフが悪ければ、ラベル付けでは直せません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Link each point to its 10 nearest neighbors only.</source>
   <translation>各点を、最も近い 10 個の点とだけつないでみましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Graph** to **Nearest neighbors**.</source>
   <translation>**グラフ**を**最近傍**にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}. The links run along each moon, and not across the gap.</source>
   <translation>ARI は {ari:.2f} です。辺はそれぞれの三日月に沿って延び、すき間を越えません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>One of the four combinations is left.</source>
   <translation>4 通りの組み合わせのうち、残るは 1 つです。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By k-means**.</source>
   <translation>**ラベル付け**を **k-means** にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f} again. The graph decided the result, and the labeling did not.</source>
   <translation>今度も ARI は {ari:.2f} です。結果を決めたのは、ラベル付けではなくグラフでした。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Back to the circles. RBF with gamma 1 fails here too, with either labeling.</source>
   <translation>同心円に戻ります。ガンマが 1 の RBF は、どちらのラベル付けでもやはり失敗します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.3f}. Set **Graph** to **Nearest neighbors**.</source>
   <translation>ARI は {ari:.3f} です。**グラフ**を**最近傍**にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}: each circle is one cluster. Use k-means for round groups, and spectral clustering for connected shapes.</source>
   <translation>ARI は {ari:.2f} で、それぞれの円が 1 つのクラスタになりました。丸いグループには k-means、つながった形にはスペクトラルクラスタリングを使いましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Your own table</source>
   <translation>自分の表を分析する</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Here are {rows} made-up customers of a shop: their age, income, visits in a month, and basket, which is what they spend on a visit.</source>
   <translation>ある店の架空の顧客 {rows} 人のデータです。年齢（age）、収入（income）、月の来店回数（visits）、1 回の購入額（basket）があります。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Open the **Table** tab.</source>
   <translation>**表**タブを開きます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The id, name and region are not clustered. A few incomes are missing, and the median stands in for them.</source>
   <translation>id、name、region はクラスタリングに使いません。収入にはいくつか欠損値があり、中央値で補っています。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Incomes are in tens of thousands, and the other columns in tens. Drawn to one scale, the customers lie on a line. First cluster them as they are.</source>
   <translation>収入は数万、ほかの列は数十という大きさです。同じ尺度で描くと、顧客は一直線に並びます。まずはこのままクラスタリングしてみましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The clusters are just bands of {widest_column}. That column has {widest_share:.4%} of the variance, so the others count for nothing.</source>
   <translation>クラスタは {widest_column} を帯状に区切っただけです。この列が分散の {widest_share:.4%} を占めるため、ほかの列は結果に影響しません。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Standardizing gives every column the same spread, and so an equal say.</source>
   <translation>標準化すると、すべての列のばらつきがそろい、どの列も同じ重みを持ちます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Set **Scaling** to **Standardize**.</source>
   <translation>**尺度調整**を**標準化**にします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Now each column has {widest_share:.0%} of the variance, and real groups appear. Your own files are scaled automatically when you open them.</source>
   <translation>各列が分散の {widest_share:.0%} ずつを占めるようになり、本来のグループが現れました。自分のファイルを開いたときは、自動的に尺度が調整されます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Is {k} a good number of clusters?</source>
   <translation>クラスタ数は {k} でよいでしょうか？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Yes: the advice is k = {suggested_k}.</source>
   <translation>はい。推奨値は k = {suggested_k} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Who is in each cluster? Its profile gives a simple rule, typical members, and each column against all customers.</source>
   <translation>各クラスタにはどんな顧客がいるでしょうか？プロファイルには、簡単なルール、典型的な顧客、列ごとの全体との比較が示されます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>In the **Clusters** tab, click the name of cluster 3.</source>
   <translation>**クラスタ**タブで、クラスタ 3 の名前をクリックします。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>These {size_3} customers are older, and seldom visit. Their average age, income, visits and basket are {center_3}.</source>
   <translation>この {size_3} 人は年齢が高く、めったに来店しません。年齢、収入、来店回数、購入額の平均は {center_3} です。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The suggested names only describe columns. Yours can say what a cluster means to you.</source>
   <translation>提案される名前は、列の特徴を述べるだけです。自分で名前を付ければ、クラスタの意味を表せます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Choose a cluster, press **Rename**, type a name and press Enter.</source>
   <translation>クラスタを選んで**名前を変更**を押し、名前を入力して Enter を押します。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>“{name}” now appears in the table, the figures and the exports.</source>
   <translation>「{name}」が、表、図、エクスポートしたファイルに表示されるようになりました。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Our next campaign</source>
   <translation>次回キャンペーンの対象</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Take the result back to your spreadsheet.</source>
   <translation>結果を表計算ソフトに持ち帰りましょう。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Press **Export…** and choose where to save.</source>
   <translation>**エクスポート…**を押して、保存先を選びます。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The file has every row as it was, with its cluster and that cluster's name. Do the same with a table of your own, from the **File** menu.</source>
   <translation>ファイルには、元のすべての行に、クラスタとその名前が付いています。**ファイル**メニューから、自分の表でも試してみましょう。</translation>
  </message>
 </context>
</TS>