<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
 <context>
  <name>CentroidLab</name>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>The {n} heaviest of {m:,} columns</source>
   <translation>{m:,} 欄中權重最大的 {n} 欄</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>Where a column rises</source>
   <translation>欄位數值增加的方向</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/canvas.py" />
   <source>New row</source>
   <translation>新資料</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/cloud.py" />
   <source>Pixels</source>
   <translation>像素</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Steadiness</source>
   <translation>穩定度</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Uncertainty</source>
   <translation>不確定性</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Cluster</source>
   <translation>群集</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Silhouette</source>
   <translation>輪廓係數</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Changes sides</source>
   <translation>改變歸屬</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>How often a row is parted from its cluster in the resamples.</source>
   <translation>在重抽樣本中，一列離開其群集的頻率。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Run to the end to see how stable the clusters are.</source>
   <translation>執行到最後，即可看到群集有多穩定。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Other values</source>
   <translation>其他值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Missing</source>
   <translation>遺漏值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link between clusters</source>
   <translation>群集之間的連結</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link</source>
   <translation>連結</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/line_keys.py" />
   <source>Legend of the lines</source>
   <translation>線條圖例</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>They do not shape the clusters, but count in sizes and means.</source>
   <translation>它們不影響群集的形狀，但會計入大小與平均數。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{value} (median {median})</source>
   <translation>{value}（中位數 {median}）</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>OUTLIERS</source>
   <translation>離群值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Leave out {n:,} {n:row|rows}</source>
   <translation>排除 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{n:,} {n:outlier is|outliers are} left out.</source>
   <translation>已排除 {n:,} 個離群值。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Outliers</source>
   <translation>離群值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>All</source>
   <translation>全體</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Tick the rows to leave out.</source>
   <translation>請勾選要排除的列。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Put them back</source>
   <translation>放回這些列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot.py" />
   <source>Canvas</source>
   <translation>畫布</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Colors of the points</source>
   <translation>資料點的顏色</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Plot</source>
   <translation>繪圖</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c}</source>
   <translation>中心 {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c} · {n:,} {n:point|points}</source>
   <translation>中心 {c} · {n:,} 個點</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Outlier</source>
   <translation>離群值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>changes sides {share:.0%}</source>
   <translation>改變歸屬 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>cluster {c}</source>
   <translation>群集 {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>probability {p:.1%}</source>
   <translation>機率 {p:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>missing</source>
   <translation>遺漏</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>None</source>
   <translation>無</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Selected rows</source>
   <translation>選取的列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Typical and outlying</source>
   <translation>典型與最遠的列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>All rows</source>
   <translation>所有列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color the points by</source>
   <translation>資料點的著色依據</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Rows that are named on the plot</source>
   <translation>在圖上顯示名稱的列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Review the outliers, and leave them out</source>
   <translation>檢視離群值並將其排除</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>{n:,} {n:outlier|outliers}</source>
   <translation>{n:,} 個離群值</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Above {n:,} rows, select those to name.</source>
   <translation>超過 {n:,} 列時，請選取要顯示名稱的列。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color</source>
   <translation>顏色</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Names</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type part of a row's name, or its number</source>
   <translation>輸入列名稱的一部分，或列號</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Left out</source>
   <translation>已排除</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Find a row</source>
   <translation>尋找列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type a row's number</source>
   <translation>輸入列號</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Select all {n:,} matches</source>
   <translation>選取全部 {n:,} 個相符的列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>No row matches.</source>
   <translation>沒有相符的列。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Zoom in to see the names.</source>
   <translation>放大即可看到名稱。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Bold: typical. Plain: outlying.</source>
   <translation>粗體：典型；一般：最遠。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>{n:,} {n:name does|names do} not fit.</source>
   <translation>有 {n:,} 個名稱放不下。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is selected.</source>
   <translation>未選取任何列。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is left out.</source>
   <translation>沒有被排除的列。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>{n:,} {n:row|rows} selected</source>
   <translation>已選取 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Not selected</source>
   <translation>未選取</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Apart from its class</source>
   <translation>與所屬類別分離</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Changed cluster</source>
   <translation>換了群集</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>In no resample</source>
   <translation>不在任何重抽樣本中</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag a center to move it. Right-click removes it.</source>
   <translation>拖曳中心可移動，按右鍵可移除。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag pans.</source>
   <translation>按右鍵拖曳可平移。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click to add a point.</source>
   <translation>按一下以新增一個點。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click a point, or draw around several. Ctrl adds more.</source>
   <translation>點選或圈選資料點。按住 Ctrl 可加選。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click where a new row would lie.</source>
   <translation>在新資料所在的位置按一下。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>There is nothing to show.</source>
   <translation>沒有可顯示的內容。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Plot three principal components in place of three columns</source>
   <translation>改以三個主成分繪圖，而非三個欄位</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Brush size</source>
   <translation>筆刷大小</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag turns.</source>
   <translation>按右鍵拖曳可旋轉。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>none</source>
   <translation>無</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Components</source>
   <translation>主成分</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Painting needs two clustered columns.</source>
   <translation>繪製需要兩個用於分群的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Arrows are for the PCA views.</source>
   <translation>箭頭僅適用於 PCA 檢視。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Column on the {axis} axis</source>
   <translation>{axis} 軸的欄位</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag to turn.</source>
   <translation>拖曳可旋轉。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Diamonds are outliers. Far ones are drawn at the edge.</source>
   <translation>菱形是離群值，太遠的會畫在邊緣。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Centers</source>
   <translation>中心</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Click to place a center</source>
   <translation>按一下以放置中心</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>The weights apply to the columns after scaling, less their means.</source>
   <translation>權重套用於尺度縮放並減去平均數後的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>PC{number} = {formula}</source>
   <translation>PC{number} = {formula}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>It has not finished unfolding.</source>
   <translation>映射圖尚未完全展開。</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>About this view</source>
   <translation>關於此檢視</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;File</source>
   <translation>檔案(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Edit</source>
   <translation>編輯(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Run</source>
   <translation>執行(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;View</source>
   <translation>檢視(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Lessons</source>
   <translation>課程(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Langua&amp;ge</source>
   <translation>語言(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Help</source>
   <translation>說明(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open…</source>
   <translation>開啟(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open a table or a project</source>
   <translation>開啟表格或專案</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open &amp;recent</source>
   <translation>最近開啟的檔案(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Back to the previous work</source>
   <translation>回到先前的工作(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;How the file was read…</source>
   <translation>檔案的讀取方式(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Choose a &amp;data set…</source>
   <translation>選擇資料集(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;New blank sheet</source>
   <translation>新增空白畫布(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Start empty and paint points</source>
   <translation>從空白開始繪製資料點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Save</source>
   <translation>儲存(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save &amp;as…</source>
   <translation>另存新檔(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Export the labeled table…</source>
   <translation>匯出已標記的表格(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the distance to e&amp;very center</source>
   <translation>匯出時附上到各中心的距離(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Label another file…</source>
   <translation>標記其他檔案(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a &amp;figure…</source>
   <translation>匯出圖表(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export an an&amp;imation…</source>
   <translation>匯出動畫(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a re&amp;port or slides…</source>
   <translation>匯出報告或投影片(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a P&amp;ython script…</source>
   <translation>匯出 Python 指令碼(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Quit</source>
   <translation>結束(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Undo</source>
   <translation>復原(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Redo</source>
   <translation>重做(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Copy</source>
   <translation>複製(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the selected cells, or the results</source>
   <translation>複製選取的儲存格或結果</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the &amp;figure</source>
   <translation>複製圖表(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Paste a table</source>
   <translation>貼上表格(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Delete</source>
   <translation>刪除(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>C&amp;lear the placed centers</source>
   <translation>清除已放置的中心(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find a ro&amp;w…</source>
   <translation>尋找列(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave the selected rows &amp;out</source>
   <translation>排除選取的列(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put left-out rows &amp;back</source>
   <translation>放回已排除的列(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List the selected rows in the &amp;table</source>
   <translation>在表格中列出選取的列(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select &amp;none</source>
   <translation>取消選取(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Spray</source>
   <translation>噴灑</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to spray points</source>
   <translation>拖曳以噴灑資料點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Point</source>
   <translation>點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to add one point</source>
   <translation>按一下以新增一個點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to erase points</source>
   <translation>拖曳以擦除資料點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select</source>
   <translation>選取</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Draw around rows to select them</source>
   <translation>圈選資料列</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to see which cluster a new row would join</source>
   <translation>按一下，查看新資料會歸入哪個群集</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Assign points</source>
   <translation>指派資料點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Step &amp;back</source>
   <translation>上一步(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Run to the &amp;end</source>
   <translation>執行到最後(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Rewind</source>
   <translation>回到起點(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Improve</source>
   <translation>改善(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Find the groups</source>
   <translation>找出群組(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the present &amp;k</source>
   <translation>尋找時使用目前的 k(&amp;K)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Pin this run</source>
   <translation>釘選這次執行</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the &amp;pinned results</source>
   <translation>比較釘選的結果(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play the pinned k-means runs in &amp;step</source>
   <translation>同步播放釘選的 k-means 執行(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Live: the result follows a drag</source>
   <translation>即時：結果隨拖曳更新(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Cancel</source>
   <translation>取消(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot p&amp;age</source>
   <translation>繪圖頁面(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the points</source>
   <translation>顯示資料點</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Columns page</source>
   <translation>欄位頁面(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Se&amp;gments page</source>
   <translation>區隔頁面(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Co&amp;mpare page</source>
   <translation>比較頁面(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arro&amp;ws for the columns</source>
   <translation>欄位的箭頭(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Fit to the data</source>
   <translation>縮放至資料範圍(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;in</source>
   <translation>放大(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;out</source>
   <translation>縮小(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Voronoi &amp;regions</source>
   <translation>Voronoi 區域(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Li&amp;nes to the centers</source>
   <translation>到中心的連線(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Trails</source>
   <translation>軌跡(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Color the points by sil&amp;houette</source>
   <translation>依輪廓係數著色(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Results &amp;pane</source>
   <translation>結果窗格(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show or hide the results</source>
   <translation>顯示或隱藏結果</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Colors of the &amp;system</source>
   <translation>使用系統色彩(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Light</source>
   <translation>淺色(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Dark</source>
   <translation>深色(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open a lesson file…</source>
   <translation>開啟課程檔案(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>As the &amp;system</source>
   <translation>使用系統語言(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Mouse and keys</source>
   <translation>滑鼠與按鍵(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;About Centroid Lab</source>
   <translation>關於 Centroid Lab(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Reopen it as you left it</source>
   <translation>以離開時的狀態重新開啟</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See what was understood, and correct it</source>
   <translation>查看檔案如何解讀，並加以修正</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save the data, settings and result as a project</source>
   <translation>將資料、設定與結果儲存為專案</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Give the rows of another file these clusters</source>
   <translation>將其他檔案的列歸入這些群集</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Remove the center or the rows</source>
   <translation>移除中心或資料列</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave out</source>
   <translation>排除</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put back</source>
   <translation>放回</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List them</source>
   <translation>列出</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Clear</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Space</source>
   <translation>空白鍵</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>One half-step forward</source>
   <translation>前進半步</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Search on from the end of this run for a lower inertia</source>
   <translation>從這次執行的結果繼續搜尋更低的群內平方和</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Try the methods, and use the one that fits the data best</source>
   <translation>嘗試各種方法，並使用最適合資料的一種</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find as many groups as k is now. Otherwise their number is chosen too</source>
   <translation>找出與目前的 k 一樣多的群組。否則也會一併選擇群數</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Keep this run, to compare it with others</source>
   <translation>保留這次執行，以便與其他執行比較</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the pinned runs side by side</source>
   <translation>並排顯示釘選的執行</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See and change how each column is used</source>
   <translation>查看並變更各欄位的用法</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Columns</source>
   <translation>欄位</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare, name and merge the segments</source>
   <translation>比較、命名及合併區隔</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Segments</source>
   <translation>區隔</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the methods, or pinned results</source>
   <translation>比較各種方法或釘選的結果</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two columns</source>
   <translation>以兩個欄位繪圖</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two principal components</source>
   <translation>以兩個主成分繪圖</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot three columns or components</source>
   <translation>以三個欄位或主成分繪圖</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Map all the columns, with similar rows together</source>
   <translation>以所有欄位繪製映射圖，讓相似的資料列聚在一起</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show which way each column rises. The 10 longest arrows are drawn</source>
   <translation>顯示各欄位數值增加的方向。只畫出最長的 10 個箭頭</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arrows</source>
   <translation>箭頭</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Centroid Lab project</source>
   <translation>Centroid Lab 專案</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save the project</source>
   <translation>儲存專案</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save a &amp;copy…</source>
   <translation>儲存副本(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Replace it</source>
   <translation>取代(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save your work on “{name}”?</source>
   <translation>要儲存對「{name}」所做的變更嗎？</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Replacing it would lose those changes.</source>
   <translation>取代後，那些變更將會遺失。</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Don't save</source>
   <translation>不要儲存(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Cluster {n}</source>
   <translation>群集 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Never</source>
   <translation>從不</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Excel workbook</source>
   <translation>Excel 活頁簿</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>CSV table</source>
   <translation>CSV 表格</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables and projects</source>
   <translation>表格與專案</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>&amp;Look in:</source>
   <translation>查詢位置(&amp;L)：</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Files of &amp;type:</source>
   <translation>檔案類型(&amp;T)：</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>All files</source>
   <translation>所有檔案</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No such file or directory</source>
   <translation>找不到檔案或資料夾</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Permission denied</source>
   <translation>存取被拒</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No space left on device</source>
   <translation>磁碟空間不足</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Read-only file system</source>
   <translation>此位置為唯讀</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Is a directory</source>
   <translation>這是資料夾</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Row {n:,}</source>
   <translation>第 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Points that fall on one spot are drawn fanned out around it.</source>
   <translation>位置重疊的點會散開繪製在該位置周圍。</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Assign the points, or press Play</source>
   <translation>已放置 {k:,} 個中心。請指派資料點，或按「播放」</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Preview of k = {k:,}</source>
   <translation>預覽 k = {k:,}</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row would be noise</source>
   <translation>新的一列會是雜訊</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row joins cluster {c}: {name}</source>
   <translation>新資料歸入群集 {c}：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Finished</source>
   <translation>已完成</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Click to place the starting centers, or press Play</source>
   <translation>按一下以放置起始中心，或按「播放」</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{n:,} of {k:,} centers placed. Click again, or press Play</source>
   <translation>已放置 {n:,}/{k:,} 個中心。請繼續放置，或按「播放」</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Take a step, or press Play</source>
   <translation>已放置 {k:,} 個中心。請前進一步，或按「播放」</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} rows</source>
   <translation>{n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Scaling: {name}</source>
   <translation>尺度縮放：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} {n:column|columns}</source>
   <translation>{n:,} 欄</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} 及另外 {n:,} 個</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>with {columns}</source>
   <translation>含 {columns}</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>without {columns}</source>
   <translation>不含 {columns}</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Merged by hand</source>
   <translation>手動合併</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Blue</source>
   <translation>藍色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Orange</source>
   <translation>橙色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Green</source>
   <translation>綠色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Red</source>
   <translation>紅色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lilac</source>
   <translation>淡紫色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Sky</source>
   <translation>天藍色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Violet</source>
   <translation>紫色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Brown</source>
   <translation>棕色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lime</source>
   <translation>黃綠色</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Teal</source>
   <translation>藍綠色</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>{name} clusters</source>
   <translation>{name} 分群結果</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export the labeled table</source>
   <translation>匯出已標記的表格</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export a Python script</source>
   <translation>匯出 Python 指令碼</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Wrote “{name}”.</source>
   <translation>已寫入「{name}」。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Python script</source>
   <translation>Python 指令碼</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>{n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>{n:,} 列，{m:,} 欄</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>How the file was read</source>
   <translation>檔案的讀取方式</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>This data did not come from a file.</source>
   <translation>這份資料並非來自檔案。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>“{name}” is open, with {n:,} notes on what was skipped or assumed.</source>
   <translation>已開啟「{name}」，有 {n:,} 則附註說明略過或推定的內容。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Notes</source>
   <translation>附註</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Open with these settings</source>
   <translation>以這些設定開啟</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Close</source>
   <translation>關閉</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>A .npy file can be read in one way only.</source>
   <translation>.npy 檔案只有一種讀取方式。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Correct how it is read</source>
   <translation>修正讀取方式</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>See how it was read</source>
   <translation>查看讀取方式</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Reading the rest: {share:.0%}</source>
   <translation>正在讀取其餘部分：{share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Header</source>
   <translation>標題</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Data</source>
   <translation>資料</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Total</source>
   <translation>合計</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Skipped</source>
   <translation>略過</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Blank</source>
   <translation>空白</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>At fault</source>
   <translation>有誤</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>The file’s cells</source>
   <translation>檔案的儲存格</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Read as</source>
   <translation>讀取為</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Mac Roman</source>
   <translation>Mac Roman</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Western European</source>
   <translation>西歐語系</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Central European</source>
   <translation>中歐語系</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (Shift JIS)</source>
   <translation>日文（Shift JIS）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (EUC)</source>
   <translation>日文（EUC）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (GB)</source>
   <translation>簡體中文（GB）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (Big5)</source>
   <translation>繁體中文（Big5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Korean</source>
   <translation>韓文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Cyrillic</source>
   <translation>斯拉夫文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Greek</source>
   <translation>希臘文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Turkish</source>
   <translation>土耳其文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Hebrew</source>
   <translation>希伯來文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Arabic</source>
   <translation>阿拉伯文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Baltic</source>
   <translation>波羅的海語系</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Vietnamese</source>
   <translation>越南文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Thai</source>
   <translation>泰文</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic: {found}</source>
   <translation>自動：{found}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma</source>
   <translation>逗號</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Semicolon</source>
   <translation>分號</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Tab</source>
   <translation>定位字元</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>The row that names the columns, or 0 if there is none</source>
   <translation>欄位名稱所在的列；若沒有則為 0</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Point (1.5)</source>
   <translation>點（1.5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma (1,5)</source>
   <translation>逗號（1,5）</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Such as -999</source>
   <translation>例如 -999</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Bar</source>
   <translation>直線符號</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>One column</source>
   <translation>單一欄位</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>No header</source>
   <translation>無標題列</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Encoding</source>
   <translation>編碼</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Delimiter</source>
   <translation>分隔符號</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Decimal mark</source>
   <translation>小數點符號</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Header row</source>
   <translation>標題列</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Code for a missing value</source>
   <translation>遺漏值代碼</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>Clear this list</source>
   <translation>清除此清單</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>No file has been opened yet.</source>
   <translation>尚未開啟過任何檔案。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Your work on “{name}” was not saved. A copy from {time} was kept.</source>
   <translation>「{name}」的工作並未儲存。已保留 {time} 的副本。</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>No recovery copy can be kept, so save your work. {reason}</source>
   <translation>無法保留復原副本，請自行儲存工作。{reason}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Recover it</source>
   <translation>復原</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Discard it</source>
   <translation>捨棄</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The sweep over k</source>
   <translation>掃描 k 值</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The best clusters for each k, beside the inertia curve.</source>
   <translation>各 k 值的最佳分群，並列群內平方和曲線。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>A 3-D turn</source>
   <translation>3-D 旋轉</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>What is on show, once round.</source>
   <translation>將目前的畫面旋轉一圈。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The t-SNE map unfolding</source>
   <translation>t-SNE 映射圖的展開過程</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>From the principal components to the finished map.</source>
   <translation>從主成分到完成的映射圖。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Export an animation</source>
   <translation>匯出動畫</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Save as GIF…</source>
   <translation>另存為 GIF…</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>There is no finished run.</source>
   <translation>沒有已完成的執行。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The starting centers</source>
   <translation>起始中心</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The points</source>
   <translation>資料點</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Inertia {value}</source>
   <translation>群內平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Step {n} of {last}</source>
   <translation>第 {n} 步，共 {last} 步</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the 3-D view first.</source>
   <translation>請先選擇 3-D 檢視。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the t-SNE view first, and let it finish.</source>
   <translation>請先選擇 t-SNE 檢視，並等它完成。</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the k-means method first.</source>
   <translation>請先將方法設為 k-means。</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Background</source>
   <translation>背景</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Light</source>
   <translation>淺色</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PowerPoint slides</source>
   <translation>PowerPoint 投影片</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PDF document</source>
   <translation>PDF 文件</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Web page</source>
   <translation>網頁</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Slides</source>
   <translation>投影片</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Report</source>
   <translation>報告</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Saved “{name}”.</source>
   <translation>已儲存「{name}」。</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Copied the figure “{name}”.</source>
   <translation>已複製圖表「{name}」。</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Open</source>
   <translation>開啟</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>GIF animation</source>
   <translation>GIF 動畫</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>PNG image</source>
   <translation>PNG 影像</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>SVG drawing</source>
   <translation>SVG 向量圖</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Preview</source>
   <translation>預覽</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Export a figure</source>
   <translation>匯出圖表</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Figure</source>
   <translation>圖表</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Format</source>
   <translation>格式</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>A tab's plots join the list once it has drawn them.</source>
   <translation>各分頁的圖表繪出後，就會加入此清單。</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>{width:.0f} × {height:.0f} mm at {dpi} dpi, with type of {points:.0f} pt</source>
   <translation>{width:.0f} × {height:.0f} mm，{dpi} dpi，字級 {points:.0f} pt</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Custom</source>
   <translation>自訂</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Save…</source>
   <translation>儲存…</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Copy</source>
   <translation>複製</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Width in pixels</source>
   <translation>寬度（像素）</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Height in pixels</source>
   <translation>高度（像素）</translation>
  </message>
  <message>
   <location filename="../../gui/export/legend.py" />
   <source>and {n:,} more</source>
   <translation>另有 {n:,} 個</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 16:9</source>
   <translation>投影片，16:9</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 4:3</source>
   <translation>投影片，4:3</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square</source>
   <translation>正方形</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, one column (85 mm)</source>
   <translation>論文，單欄（85 mm）</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, full width (180 mm)</source>
   <translation>論文，全寬（180 mm）</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Medium, 800 × 500</source>
   <translation>中，800 × 500</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Small, 560 × 380</source>
   <translation>小，560 × 380</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 1280 × 720</source>
   <translation>投影片，1280 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square, 720 × 720</source>
   <translation>正方形，720 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}.</source>
   <translation>本報告採用 k = {k}。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}, merged by hand into {n:,} {n:segment|segments}.</source>
   <translation>本報告採用 k = {k}，並手動合併為 {n:,} 個區隔。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Near 1 a row is deep in its cluster, at 0 on a border, and below 0 closer to another.</source>
   <translation>接近 1 表示該列深居所屬群集之中，0 表示位於邊界，小於 0 表示更靠近其他群集。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Stability</source>
   <translation>穩定性</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>en</source>
   <translation>zh-TW</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>The choice of k</source>
   <translation>k 的選擇</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Appendix</source>
   <translation>附錄</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>A difference is from the mean of all rows, in standard deviations. The columns that set a cluster apart most come first.</source>
   <translation>差異是與所有列平均數的差，以標準差為單位。最能區分該群的欄排在前面。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Segment</source>
   <translation>區隔</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>What sets it apart</source>
   <translation>主要特徵</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rows</source>
   <translation>資料列</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Column</source>
   <translation>欄位</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Mean</source>
   <translation>平均數</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Difference</source>
   <translation>差異</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How far to trust them</source>
   <translation>可信程度</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How the segments compare</source>
   <translation>區隔比較</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Each segment</source>
   <translation>各區隔</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rule</source>
   <translation>規則</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How well it fits</source>
   <translation>符合程度</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Most typical</source>
   <translation>最典型</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Farthest out</source>
   <translation>離中心最遠</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Comments</source>
   <translation>評論</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Represented by</source>
   <translation>代表資料列</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>{name} (row {n:,})</source>
   <translation>{name}（第 {n:,} 列）</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The segments at a glance</source>
   <translation>區隔一覽</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Method and preparation</source>
   <translation>方法與前處理</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The file and its columns</source>
   <translation>檔案與欄位</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Stability and silhouette</source>
   <translation>穩定性與輪廓係數</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;slides…</source>
   <translation>儲存投影片(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;PDF…</source>
   <translation>儲存 PDF(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;web page…</source>
   <translation>儲存網頁(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The findings always come first. These choices are saved with the project.</source>
   <translation>主要發現一律放在最前面。這些選擇會隨專案儲存。</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Export a report or slides</source>
   <translation>匯出報告或投影片</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>What the segments mean, and what to do next</source>
   <translation>這些區隔的意義，以及下一步</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Title</source>
   <translation>標題</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Sections</source>
   <translation>章節</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report and slides</source>
   <translation>報告與投影片</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report only</source>
   <translation>僅限報告</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Role</source>
   <translation>角色</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Use</source>
   <translation>用途</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Least</source>
   <translation>最小值</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Greatest</source>
   <translation>最大值</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not chosen</source>
   <translation>未選用</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>File</source>
   <translation>檔案</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Data set</source>
   <translation>資料集</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of rows</source>
   <translation>列數</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of columns</source>
   <translation>欄數</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Code for missing</source>
   <translation>遺漏值代碼</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered by its logarithm</source>
   <translation>取對數後用於分群</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered</source>
   <translation>用於分群</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Describes the clusters</source>
   <translation>用於描述群集</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not clustered: it {reason}</source>
   <translation>未用於分群：此欄位{reason}</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Rows left out</source>
   <translation>排除的列</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Starting center</source>
   <translation>起始中心</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Preparation</source>
   <translation>前處理</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Inertia</source>
   <translation>群內平方和</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Set it up again</source>
   <translation>重新設定</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Step {n} of {count}</source>
   <translation>步驟 {n}/{count}</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Lesson</source>
   <translation>課程</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Steps done</source>
   <translation>已完成的步驟</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Close the lesson</source>
   <translation>關閉課程</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>The window no longer matches this step.</source>
   <translation>視窗的狀態已與這個步驟不符。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Back</source>
   <translation>上一步</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Do it for me</source>
   <translation>幫我操作</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Next</source>
   <translation>下一步</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Finish</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Done</source>
   <translation>已完成</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>To do</source>
   <translation>待完成</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>“{name}” was open before the lesson.</source>
   <translation>課程開始前開啟的是「{name}」。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>Go back to it</source>
   <translation>回到該資料</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/markup.py" />
   <source>Center {n}</source>
   <translation>中心 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>New to clustering? The Lessons menu has six short lessons to follow.</source>
   <translation>第一次接觸分群嗎？「課程」選單中有六堂簡短的課程可以跟著做。</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Start lesson 1</source>
   <translation>開始第 1 課</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Open a lesson</source>
   <translation>開啟課程</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Lessons</source>
   <translation>課程</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius that holds {n:,} {n:row|rows}</source>
   <translation>涵蓋 {n:,} 列所需的半徑</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>k-distance plot</source>
   <translation>k 距離圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Rows, sorted by distance</source>
   <translation>資料列（依距離排序）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Core row</source>
   <translation>核心列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Border or noise row</source>
   <translation>邊界列或雜訊列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius, ε</source>
   <translation>半徑 ε</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Drag the line, or press Up and Down, to change ε.</source>
   <translation>拖曳線條或按上下鍵來調整 ε。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>ε = {eps} gives {k:,} {k:cluster|clusters}, and {share:.0%} of the rows are noise.</source>
   <translation>ε = {eps} 時有 {k:,} 個群集，{share:.0%} 的資料列是雜訊。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Take ε from the data</source>
   <translation>由資料決定 ε</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>The curve is the radius that each row needs to hold {n:,} {n:row|rows}, sorted. Rows below the line are core rows. A good ε is often near the bend, so drag the line there.</source>
   <translation>曲線是各列涵蓋 {n:,} 列所需的半徑，由小到大排列。線下方的是核心列。合適的 ε 通常在轉折處附近，請將線拖曳到那裡。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>In this view, a row inside a circle may be far away in other columns.</source>
   <translation>在此檢視中，圓內的資料列在其他欄位上可能相距很遠。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Working…</source>
   <translation>處理中…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Noise row</source>
   <translation>雜訊列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Border row</source>
   <translation>邊界列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Flood</source>
   <translation>擴展</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Click a point to start there, or drag a circle</source>
   <translation>按一下資料點以從該處開始，或拖曳圓</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Link length (denser upward)</source>
   <translation>連結長度（越上方越密集）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The level has not reached the faint parts.</source>
   <translation>分支的寬度代表列數。門檻尚未到達淡色的部分。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Condensed tree</source>
   <translation>壓縮樹</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The solid ones are the clusters.</source>
   <translation>分支的寬度代表列數。實色的分支就是群集。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Density level</source>
   <translation>密度門檻</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link of the tree</source>
   <translation>樹的連結</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link just cut</source>
   <translation>剛切斷的連結</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_chart.py" />
   <source>Up and Down move the level. Page Up and Page Down pick a branch. Enter selects it.</source>
   <translation>上下鍵可移動門檻。Page Up 和 Page Down 可挑選分支，Enter 可選取。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Of {count:,} branches with {n:,} rows or more, the {k:,} longest-lasting are the clusters.</source>
   <translation>在 {count:,} 個至少有 {n:,} 列的分支中，最持久的 {k:,} 個就是群集。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>{n:,} rows, from length {birth} to {end}. Stability {stability}. Click to select them.</source>
   <translation>{n:,} 列，長度從 {birth} 到 {end}。穩定度 {stability}。按一下即可選取。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The tree never splits into two groups of {n:,} rows or more.</source>
   <translation>這棵樹從未分成兩個至少有 {n:,} 列的群組。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>No split is clearer than chance, so there is one cluster.</source>
   <translation>沒有比偶然更明顯的分裂，因此只有一個群集。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The root has all {n:,} rows. Click to select them.</source>
   <translation>樹根包含全部 {n:,} 列。按一下即可選取。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>On the plot, gray lines are links of the tree, and pink ones were just cut.</source>
   <translation>圖上的灰線是樹的連結，粉紅線是剛切斷的連結。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>There is no tree yet.</source>
   <translation>尚未建立樹。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Building the spanning tree</source>
   <translation>正在建立生成樹</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Drag up or down to move the level.</source>
   <translation>上下拖曳即可移動門檻。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Dendrogram</source>
   <translation>樹狀圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Up and Down point at a branch, and Enter selects its rows. With Shift they zoom. Page Up and Page Down move the cut.</source>
   <translation>上下鍵可指向分支，Enter 可選取其中的列。同時按 Shift 可縮放。Page Up 與 Page Down 可移動切割線。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>The merge height rises most steeply, {factor:,.1f} times, after k = {k}.</source>
   <translation>合併高度在 k = {k} 之後上升最多，達 {factor:,.1f} 倍。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Merge height</source>
   <translation>合併高度</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>There are too few distinct rows to suggest a k.</source>
   <translation>相異的列太少，無法建議 k。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Wedges stand for the smallest branches.</source>
   <translation>最小的分支以三角形表示。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Each line of the heat map is a mean of neighboring rows.</source>
   <translation>熱圖的每一條線是相鄰各列的平均數。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Dendrogram with heat map</source>
   <translation>樹狀圖與熱圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Cut of the tree</source>
   <translation>樹的切割線</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/heat_map.py" />
   <source>Standard deviations</source>
   <translation>標準差</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/outlines.py" />
   <source>Newest merge</source>
   <translation>最新的合併</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>{n:,} rows, merged at height {height}</source>
   <translation>{n:,} 列，於高度 {height} 合併</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Cut at height {height}</source>
   <translation>於高度 {height} 切割</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Drag the cut, click a branch, or scroll to zoom.</source>
   <translation>拖曳切割線、點選分支，或捲動以縮放。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Standard deviations from each column's mean</source>
   <translation>與各欄平均數相差的標準差數</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Use k = {k}</source>
   <translation>採用 k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Heat map</source>
   <translation>熱圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>The tree is cut there now.</source>
   <translation>目前已在該處切割。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They disagree on {count:,} of {rows}</source>
   <translation>{rows}中有 {count:,} 列的分群不一致</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}: {start}</source>
   <translation>執行 {n}：{start}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Centers in {column}: from {a} to {b}</source>
   <translation>{column} 的中心：從 {a} 到 {b}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They have no rows in common</source>
   <translation>沒有共同的列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n:,} sampled rows</source>
   <translation>抽樣的 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n}</source>
   <translation>第 {n} 次迭代</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>These runs differ in their rows, columns or scaling, so inertias do not compare.</source>
   <translation>這些執行的列、欄或尺度縮放不同，因此群內平方和無法比較。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pin a k-means run, change its start, and pin again. The runs appear here.</source>
   <translation>先釘選一次 k-means 執行，改變起點後再釘選一次，結果就會顯示在這裡。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Unpin</source>
   <translation>取消釘選</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>the {n:,} rows that they share</source>
   <translation>共同的 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Start</source>
   <translation>起點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Half-step</source>
   <translation>半步</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>The run in the filmstrip</source>
   <translation>分格圖顯示的執行</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iterations in the filmstrip</source>
   <translation>分格圖顯示的迭代</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>FILMSTRIP</source>
   <translation>分格圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>after iterations</source>
   <translation>迭代次數</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}</source>
   <translation>執行 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Like cluster {n} of run 1</source>
   <translation>對應第 1 次執行的群集 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Runs side by side</source>
   <translation>並排的執行結果</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>From {a}</source>
   <translation>起點 {a}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>To {b}</source>
   <translation>終點 {b}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>On a log scale, a center is not the ordinary mean.</source>
   <translation>取對數的欄，其中心不是一般的平均數。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pause</source>
   <translation>暫停</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n} of {last} · inertia {value}</source>
   <translation>迭代 {n}/{last} · 群內平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Filmstrip</source>
   <translation>分格圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n}: inertia {value}</source>
   <translation>{n}：群內平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Some clusters change from one start to the next.</source>
   <translation>有些群會隨起點而改變。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters hardly change from one start to the next.</source>
   <translation>換了起點，分群也幾乎不變。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters change a lot from one start to the next.</source>
   <translation>分群會隨起點大幅改變。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Results that differ in only a few rows count as one.</source>
   <translation>只差少數幾列的結果算作同一種。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>These are starts of k-means, not of the chosen method.</source>
   <translation>這些是 k-means 的起點，不是所選方法的起點。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Blue rows stay with the same rows from start to start. Red rows do not.</source>
   <translation>藍色的列在不同起點下都與相同的列同群，紅色的列則否。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{n} starts ended in {m} {m:way|ways}, shown with their share and lowest inertia. Click one to replay it.</source>
   <translation>{n} 個起點得到 {m} 種結果，並列出其比例與最低的群內平方和。按一下即可重播。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes of many starts</source>
   <translation>多組起點的結果</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The {n} outcomes of lowest inertia are shown.</source>
   <translation>僅顯示群內平方和最低的 {n} 種結果。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Color by steadiness</source>
   <translation>依穩定度著色</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Start method</source>
   <translation>起點選法</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Reaches the best</source>
   <translation>達到最佳</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Iterations</source>
   <translation>迭代次數</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Try {n} starts</source>
   <translation>嘗試 {n} 組起點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Does every start end in the same place? Try many and see.</source>
   <translation>每組起點都會得到相同的結果嗎？多試幾組就知道。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{share} of the starts</source>
   <translation>{share} 的起點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/sample_texts.py" />
   <source>These runs used a sample of {n:,} rows, so ≈ marks an estimate for all rows. A replay uses all rows, and can end differently.</source>
   <translation>這些執行使用抽樣的 {n:,} 列，≈ 表示所有列的估計值。重播會使用所有列，結果可能不同。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map is for k-means.</source>
   <translation>地圖僅適用於 k-means。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>There is nothing to run yet.</source>
   <translation>目前沒有可執行的資料。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map needs a flat view: two clustered columns, or PCA.</source>
   <translation>地圖需要平面檢視：兩個用於分群的欄位，或 PCA。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>{n:,} {n:outcome|outcomes}, each in a color. Paler is a lower inertia. Click a spot to run that start.</source>
   <translation>共 {n:,} 種結果，各以一種顏色表示。顏色越淡，群內平方和越低。按一下任一處即可從該起點執行。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Outcome {n}: inertia {value}</source>
   <translation>結果 {n}：群內平方和 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Start map</source>
   <translation>起點地圖</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Inertia from {value}</source>
   <translation>群內平方和 {value} 起</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The center to move</source>
   <translation>要移動的中心</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Move center</source>
   <translation>移動中心</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>and hold the others</source>
   <translation>並固定其餘中心</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>Many starts</source>
   <translation>多組起點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>What to show</source>
   <translation>顯示內容</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoids</source>
   <translation>代表點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoid</source>
   <translation>代表點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>The cost is the sum of the distances to the medoids. Click to set k.</source>
   <translation>成本是到代表點的距離總和。按一下即可設定 k。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Cost</source>
   <translation>成本</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>COST</source>
   <translation>成本</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>MEDOIDS</source>
   <translation>代表點</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Clusters, k</source>
   <translation>群集數 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC curves</source>
   <translation>BIC 曲線</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC (lower is better)</source>
   <translation>BIC（越低越好）</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>Shown</source>
   <translation>顯示中</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>BIC is lowest at k = {k} ({type}).</source>
   <translation>BIC 在 k = {k}（{type}）時最低。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>There are too few rows to compare mixtures.</source>
   <translation>列數太少，無法比較混合模型。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Choose by BIC</source>
   <translation>依 BIC 選擇</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Lower is better. Click a point to use its k and covariance.</source>
   <translation>越低越好。按一下資料點即可採用其 k 與共變異數。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>k = {k} · {type} · BIC {bic}</source>
   <translation>k = {k} · {type} · BIC {bic}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>No mixtures have been compared yet.</source>
   <translation>尚未比較任何混合模型。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Comparing mixtures…</source>
   <translation>正在比較混合模型…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>The curves are for a sample of {n:,} rows.</source>
   <translation>曲線是以抽樣的 {n:,} 列計算。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Ellipses lie 1 (dashed) and 2 standard deviations from each mean.</source>
   <translation>橢圓位於距各平均 1 個（虛線）與 2 個標準差處。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Color by uncertainty</source>
   <translation>依不確定性著色</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Equally likely</source>
   <translation>機率相同</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>The probability that a row belongs to a cluster other than its own.</source>
   <translation>一列屬於其所在群集以外之群集的機率。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>1 standard deviation</source>
   <translation>1 個標準差</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>2 standard deviations</source>
   <translation>2 個標準差</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>Density of a cluster</source>
   <translation>群集的密度</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Figures are adjusted Rand indices against the known classes.</source>
   <translation>數字是對照已知類別的調整蘭德指數。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Methods side by side</source>
   <translation>各方法並排比較</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Neighbors</source>
   <translation>最近鄰</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated k-NN</source>
   <translation>k-NN、旋轉</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated RBF</source>
   <translation>RBF、旋轉</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>COMPARE</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Click one to use it.</source>
   <translation>按一下即可採用。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>A log axis has no 0, so eigenvalues from 0 to {least} are drawn at {least}.</source>
   <translation>對數軸沒有 0，因此 0 到 {least} 的特徵值畫在 {least}。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The first eigenvalue is always 0 and does not count. The others rise with no clear gap, so the graph suggests no k.</source>
   <translation>第一個特徵值永遠是 0，不列入考慮。其餘特徵值上升時沒有明顯的間隙，因此圖無法建議 k。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Rank of the eigenvalue, k</source>
   <translation>特徵值的序位 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalue</source>
   <translation>特徵值</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues</source>
   <translation>特徵值</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The eigenvalues leap after the first {k}, which suggests k = {k}.</source>
   <translation>特徵值在前 {k} 個之後躍升，因此建議 k = {k}。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues, on a log axis. Each low one is a piece that comes away easily. Click the last one before a leap to set k.</source>
   <translation>以對數軸顯示的特徵值。每個偏低的值都代表一個容易分離的區塊。按一下躍升前的最後一個即可設定 k。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Color by eigenvector</source>
   <translation>依特徵向量著色</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>There is no graph yet.</source>
   <translation>尚未建立相似圖。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Building the graph…</source>
   <translation>正在建立相似圖…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>gap</source>
   <translation>間隙</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>There is no advice on k for this method.</source>
   <translation>此方法沒有關於 k 的建議。</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Advice on k</source>
   <translation>k 的建議</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Tree</source>
   <translation>樹</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Choose ε</source>
   <translation>選擇 ε</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Type the numbers that mean “no answer”, with spaces between them. Cells that hold them count as missing. Leave the field empty to read every cell as a number.</source>
   <translation>請輸入代表「未作答」的數值，並以空格分隔。含有這些數值的儲存格會視為遺漏值。若留白，則所有儲存格都讀取為數值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>For example: 98 99 -1</source>
   <translation>例如：98 99 -1</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Missing codes</source>
   <translation>遺漏值代碼</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter by name</source>
   <translation>依名稱篩選</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Press Enter to select all the columns that match.</source>
   <translation>按 Enter 可選取所有符合的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Group the rows, transpose the table, or add ratios and shares.</source>
   <translation>彙總各列、轉置表格，或加入比值與占比。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put the values in order, from lowest to highest.</source>
   <translation>將各個值由低到高排定順序。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Change the selected columns</source>
   <translation>變更選取的欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter</source>
   <translation>篩選</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put in order…</source>
   <translation>排定順序…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Reshape</source>
   <translation>重塑</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>Auto: {steps}</source>
   <translation>自動：{steps}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>median</source>
   <translation>中位數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>logarithm</source>
   <translation>對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>log</source>
   <translation>對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Number</source>
   <translation>數值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Scale</source>
   <translation>量表</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Yes/no</source>
   <translation>是/否</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Category</source>
   <translation>分類</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Id</source>
   <translation>識別碼</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Text</source>
   <translation>文字</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Describe</source>
   <translation>描述</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Ignore</source>
   <translation>忽略</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds numbers from {low} to {high}.</source>
   <translation>此欄位含有 {low} 到 {high} 的數值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{codes} {n:counts|count} as “no answer”.</source>
   <translation>{codes} 視為「未作答」。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed, so its logarithm is used.</source>
   <translation>分布呈偏態，因此取對數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>zero</source>
   <translation>補零</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>left out</source>
   <translation>已排除</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:code|codes} {codes}</source>
   <translation>代碼 {codes}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:,} {n:value|values}</source>
   <translation>{n:,} 種值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{low} to {high}</source>
   <translation>{low} 到 {high}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds {n:,} different {n:value|values}, such as “{first}”.</source>
   <translation>此欄位有 {n:,} 種不同的值，例如「{first}」。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its role and order: {values}.</source>
   <translation>您指定了角色與順序：{values}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>The file declares its role and values: {values}.</source>
   <translation>檔案宣告了其角色與值：{values}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is often blank and never 0.</source>
   <translation>此欄位常為空白，且從不為 0。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It {reason}.</source>
   <translation>此欄位{reason}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It has no values.</source>
   <translation>此欄位沒有任何值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its logarithm.</source>
   <translation>您選擇了取對數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed and has negative values, so a symmetric logarithm is used.</source>
   <translation>分布呈偏態且有負值，因此取對稱對數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Most rows have the same value, so its weight is lowered.</source>
   <translation>大多數列的值相同，因此降低權重。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>A few far values would squeeze the rest together, so its weight is raised.</source>
   <translation>少數偏遠的值會使其餘的值擠在一起，因此提高權重。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Missing cells count as 0.</source>
   <translation>遺漏的儲存格以 0 計。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Rows with no value here are left out.</source>
   <translation>此欄位沒有值的列會被排除。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>symmetric logarithm</source>
   <translation>對稱對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>sym. log</source>
   <translation>對稱對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Auto: none</source>
   <translation>自動：無</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Amounts or measurements, such as an income.</source>
   <translation>數量或測量值，例如收入。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Answers with an order, such as “disagree” to “agree”.</source>
   <translation>有順序的答案，例如從「不同意」到「同意」。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Two values, counted as 1 and 0.</source>
   <translation>兩種值，分別以 1 和 0 計。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Values with no order, such as regions.</source>
   <translation>沒有順序的值，例如地區。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Days or moments in time.</source>
   <translation>日期或時間點。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>A number or a code that only tells the rows apart.</source>
   <translation>僅用來區分各列的編號或代碼。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Free text, which cannot be clustered.</source>
   <translation>自由填寫的文字，無法用於分群。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column helps to form the clusters.</source>
   <translation>此欄位會用於分群。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column does not form the clusters, but appears in their profiles.</source>
   <translation>此欄位不用於分群，但會出現在群集概況中。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column is only kept in the table and in exports.</source>
   <translation>此欄位只保留在表格與匯出的檔案中。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Automatic scaling takes the logarithm if the column is skewed.</source>
   <translation>若欄位呈偏態，自動縮放會取對數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The values are only scaled.</source>
   <translation>只縮放數值的尺度。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Logarithm</source>
   <translation>對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ratios count, so 1 to 10 is as far as 10 to 100.</source>
   <translation>以比例衡量，因此 1 到 10 與 10 到 100 一樣遠。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{name} and {n:,} more {n:column|columns}</source>
   <translation>{name} 及另外 {n:,} 個欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>First select one or more columns in the list.</source>
   <translation>請先在清單中選取一或多個欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only numbers and scales can be transformed.</source>
   <translation>只有數值與量表可以轉換。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Text is not clustered, so its missing cells need no value.</source>
   <translation>文字不用於分群，因此不必填補遺漏的儲存格。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>To put a column's values in order, first give it the role Category.</source>
   <translation>若要排定值的順序，請先將欄位的角色設為「分類」。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Default ({fill})</source>
   <translation>預設（{fill}）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ids and text cannot be used this way. Choose another role first.</source>
   <translation>識別碼與文字無法這樣使用。請先選擇其他角色。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{n:,} of {m:,}</source>
   <translation>{m:,} 欄中的 {n:,} 欄</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>These columns have more than {limit:,} different values. Select fewer columns.</source>
   <translation>這些欄位有超過 {limit:,} 種不同的值。請少選幾個欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Name the numbers that mean “no answer”, such as 99.</source>
   <translation>指定代表「未作答」的數值，例如 99。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Follow the Missing field in the left panel.</source>
   <translation>依照左側面板的「遺漏值」設定。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Missing codes…</source>
   <translation>遺漏值代碼…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only a column of numbers can have missing codes.</source>
   <translation>只有數值欄位可以設定遺漏值代碼。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Transformation</source>
   <translation>轉換</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Before</source>
   <translation>處理前</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>After</source>
   <translation>處理後</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Reason</source>
   <translation>原因</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Hold Ctrl or Shift to select several columns, and change them together.</source>
   <translation>按住 Ctrl 或 Shift 可選取多個欄位，一併變更。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>How many cells have no value, and what is done about them.</source>
   <translation>沒有值的儲存格數量及其處理方式。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What kind of values the column holds.</source>
   <translation>欄位所含的值屬於哪一種。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Whether the column forms the clusters, only describes them, or is ignored.</source>
   <translation>欄位是用於分群、僅用於描述群集，還是忽略不用。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What is done to the values before they are scaled.</source>
   <translation>縮放尺度之前對數值所做的處理。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are in the table.</source>
   <translation>表格中原本的值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are clustered: filled, transformed and without outliers.</source>
   <translation>用於分群的值：已填補、轉換，且不含離群值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Why the column is treated this way.</source>
   <translation>這樣處理此欄位的原因。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} selected)</source>
   <translation>名稱（已選取 {n:,} 欄）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} of {m:,})</source>
   <translation>名稱（{m:,} 欄中的 {n:,} 欄）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Not clustered</source>
   <translation>未用於分群</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>{codes} {count:is|are} taken to mean “no answer” in {n:,} {n:column|columns}.</source>
   <translation>已將 {n:,} 個欄位中的 {codes} 視為「未作答」。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Blank cells count as 0 in {n:,} {n:column|columns}.</source>
   <translation>有 {n:,} 個欄位的空白儲存格以 0 計。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>There {n:is|are} {n:,} more {n:note|notes}.</source>
   <translation>另有 {n:,} 則附註。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Read as numbers</source>
   <translation>讀取為數值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use the median</source>
   <translation>改用中位數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Leave them out</source>
   <translation>排除這些列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use no logarithms</source>
   <translation>不取對數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Show in the table</source>
   <translation>在表格中顯示</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>Show or hide the notes</source>
   <translation>顯示或隱藏附註</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>{n:,} {n:note|notes}</source>
   <translation>{n:,} 則附註</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Drag the values into order, or press Ctrl+Up and Ctrl+Down. They become a scale, and are clustered as 1, 2, 3 and so on.</source>
   <translation>請拖曳各個值來排定順序，或按 Ctrl+↑ 與 Ctrl+↓。這些值會成為量表，並依序以 1、2、3 等數值分群。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Use this order</source>
   <translation>使用此順序</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Put in order</source>
   <translation>排定順序</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Values, from lowest to highest</source>
   <translation>各個值，由低到高</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the lowest.</source>
   <translation>此值已經是最低的。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the highest.</source>
   <translation>此值已經是最高的。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move up</source>
   <translation>上移</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move down</source>
   <translation>下移</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Reverse</source>
   <translation>反轉順序</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/painting.py" />
   <source>It holds plain numbers.</source>
   <translation>此欄位含有一般數值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>These rows look like transactions: “{column}” repeats beside a date and an amount. To find groups of customers, first make one row for each.</source>
   <translation>這些列看起來是交易紀錄：有日期與金額，且「{column}」重複出現。若要找出客群，請先將每位顧客彙總成一列。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>The table has no rows.</source>
   <translation>表格沒有任何列。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>This needs two columns of numbers.</source>
   <translation>需要兩個數值欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each customer…</source>
   <translation>每位顧客一列…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Transpose…</source>
   <translation>轉置…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Ratio of two columns…</source>
   <translation>兩個欄位的比值…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Shares of the row’s total…</source>
   <translation>占該列合計的比例…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Undo</source>
   <translation>復原</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each</source>
   <translation>各彙總成一列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Choose how…</source>
   <translation>選擇方式…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Working out the preview…</source>
   <translation>正在計算預覽…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>These choices give no table.</source>
   <translation>這些選項無法產生表格。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Preview: {n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>預覽：{n:,} 列，{m:,} 個欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Turns a list of transactions into one row for each customer: how often they bought, how much they spent, and how long ago.</source>
   <translation>將交易清單彙總成每位顧客一列：購買幾次、花費多少，以及距今多久。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>One row for each customer</source>
   <translation>每位顧客一列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Customer</source>
   <translation>顧客</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Each value of this column becomes one row.</source>
   <translation>此欄位的每個值會成為一列。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Amount</source>
   <translation>金額</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The column to add up.</source>
   <translation>要加總的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Times quantity</source>
   <translation>乘以數量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Use this if the amount is the price of one unit.</source>
   <translation>金額是單價時使用。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Invoice</source>
   <translation>訂單</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows with the same value count as one transaction.</source>
   <translation>值相同的列算作一筆交易。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Spending by</source>
   <translation>消費分類</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Adds a total for each value of this column.</source>
   <translation>為此欄位的每個值加入一個合計。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Gives the days since the last transaction.</source>
   <translation>用來計算距上次交易的天數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days up to the last date in the file</source>
   <translation>天數計算至檔案中的最後日期</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days to</source>
   <translation>基準日</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose a column of dates.</source>
   <translation>請先選擇日期欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>To choose a day, clear the box above.</source>
   <translation>若要選擇日期，請取消勾選上方的方塊。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows after this day are left out.</source>
   <translation>此日之後的列會被排除。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The last date in the file</source>
   <translation>檔案中的最後日期</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose an amount.</source>
   <translation>請先選擇金額。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Turns each column of numbers into a row, and each row into a column. Use it when the things to cluster are the columns, such as samples with one row for each gene.</source>
   <translation>將每個數值欄位轉成一列，每一列轉成一個欄位。適用於要分群的對象是欄位時，例如每列一個基因、每欄一個樣本。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The values of this column become the names of the new columns.</source>
   <translation>此欄位的值會成為新欄位的名稱。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Adds a column with one column divided by another, such as debt by income.</source>
   <translation>加入一個由某欄位除以另一欄位而得的欄位，例如負債除以收入。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divides each ticked column by the row’s total of all the ticked ones. The clusters then follow what a row is made of, and not how large it is.</source>
   <translation>將每個勾選的欄位除以該列所有勾選欄位的合計。如此群集取決於各列的組成，而非大小。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Transpose</source>
   <translation>轉置</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Names from</source>
   <translation>名稱來源</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Row numbers</source>
   <translation>列號</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Ratio of two columns</source>
   <translation>兩個欄位的比值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divide</source>
   <translation>分子</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The numerator.</source>
   <translation>被除的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>By</source>
   <translation>分母</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The denominator.</source>
   <translation>作為除數的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Shares of the row’s total</source>
   <translation>占該列合計的比例</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Swap</source>
   <translation>對調</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Tick all</source>
   <translation>全部勾選</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Columns of the table</source>
   <translation>表格的欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Press Enter to change the selected columns.</source>
   <translation>按 Enter 可變更選取的欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>No column has such a name. Clear the filter to see them all.</source>
   <translation>沒有這個名稱的欄位。清除篩選即可查看所有欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Known classes</source>
   <translation>已知類別</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Agreement between the methods</source>
   <translation>方法之間的一致程度</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Classes</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Chosen: {method}, with {k:,} {k:cluster|clusters}.</source>
   <translation>已選擇：{method}，共 {k:,} 個群集。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>The rows form one group.</source>
   <translation>所有的列只形成一群。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>No method could be chosen.</source>
   <translation>無法選出方法。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Trying the methods…</source>
   <translation>正在嘗試各種方法…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Stopped before it chose a method.</source>
   <translation>在選出方法之前就停止了。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Each method has its default settings, and the data set's k if it needs one.</source>
   <translation>每種方法都使用預設設定，需要 k 時則使用該資料集的 k。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Gray is noise. Click a plot to open that data with that method.</source>
   <translation>灰色是雜訊。按一下圖，即可用該方法開啟該資料。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Methods against data sets</source>
   <translation>方法與資料集對照</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Click to open it.</source>
   <translation>按一下即可開啟。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Adjusted Rand index: 1 (deepest blue) is the same grouping, and 0 is chance.</source>
   <translation>調整蘭德指數：1（最深的藍色）表示分群相同，0 表示與隨機無異。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>AGREEMENT</source>
   <translation>一致程度</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Every method on this data</source>
   <translation>各種方法在這份資料上的結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Click a plot to use its method.</source>
   <translation>按一下圖即可使用該方法。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Colors match the clusters in use, and gray is noise.</source>
   <translation>顏色與目前的群集對應，灰色是雜訊。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show the plot</source>
   <translation>顯示繪圖</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show every method</source>
   <translation>顯示所有方法</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Here noise counts as one more group.</source>
   <translation>這裡把雜訊也算作一群。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Gallery</source>
   <translation>範例集</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Every method on the data sets of the gallery</source>
   <translation>各種方法在範例資料集上的結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Pinned results</source>
   <translation>釘選的結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Any two pinned results, and the rows that move</source>
   <translation>任兩個釘選的結果，以及移動的列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Runs in step</source>
   <translation>同步播放</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Another file</source>
   <translation>其他檔案</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Label a later file, and see what has changed</source>
   <translation>標記較新的檔案，並查看有何變化</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Compare ({n})…</source>
   <translation>比較 ({n})…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Choose the rows to label</source>
   <translation>選擇要標記的資料</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>There is no finished run to pin.</source>
   <translation>沒有已完成的執行可以釘選。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. These figures are of the earlier result.</source>
   <translation>結果已變更。這些數字屬於先前的結果。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Compare again</source>
   <translation>重新比較</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Shares and drift</source>
   <translation>占比與漂移</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Who moved</source>
   <translation>誰移動了</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Choose next month’s file, or drop it here. Its rows get these segments, and this page shows what has changed: the shares, the columns, and who moved.</source>
   <translation>請選擇下個月的檔案，或將它拖放到這裡。其中各列會分到這些區隔，本頁會顯示占比、欄位的變化，以及誰移動了。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. Compare again first.</source>
   <translation>結果已變更。請先重新比較。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Then: {then} · Now: {now}</source>
   <translation>先前：{then} · 現在：{now}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Unlike any segment ({n:,})</source>
   <translation>不像任何區隔（{n:,}）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Export the labeled rows…</source>
   <translation>匯出已標記的列…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Labeling the rows of “{name}”…</source>
   <translation>正在標記「{name}」的列…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Save the labeled rows</source>
   <translation>儲存已標記的資料</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then</source>
   <translation>先前</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Now</source>
   <translation>現在</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Change</source>
   <translation>變化</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Mean or share</source>
   <translation>平均數或占比</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Effect size</source>
   <translation>效果量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Row</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Farthest out in</source>
   <translation>差距最大的欄</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Nearest row has</source>
   <translation>最近列的值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>× the limit</source>
   <translation>界限的倍數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then (gray), now</source>
   <translation>先前（灰色）、現在</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Labeled as</source>
   <translation>標記為</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>The effect size is the change of a mean in earlier standard deviations, or Cohen’s h for a share: 0.2 is small, 0.5 medium and 0.8 large. A category shows the value that changed most.</source>
   <translation>效果量是以先前標準差衡量的平均數變化，占比則用 Cohen’s h：0.2 為小，0.5 為中，0.8 為大。類別會顯示變化最大的值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>To see who moved, choose an id that both files have.</source>
   <translation>若要查看誰移動了，請選擇兩個檔案都有的 ID。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Shares then and now</source>
   <translation>先前與現在的占比</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Drift of the columns</source>
   <translation>欄位的漂移</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} {m:column|columns} drifted</source>
   <translation>{m:,} 欄中有 {n:,} 欄發生漂移</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Rows unlike any segment</source>
   <translation>不像任何區隔的列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} rows {n:is|are} unlike any segment ({share:.1%}).</source>
   <translation>{m:,} 列中有 {n:,} 列不像任何區隔（{share:.1%}）。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Click a band or a cell to list its ids.</source>
   <translation>按一下色帶或儲存格即可列出其 ID。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>List those who moved</source>
   <translation>列出移動者</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Ids in the chosen cells</source>
   <translation>所選儲存格中的 ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>No id</source>
   <translation>無 ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>In a file like the earlier one, about 1% or fewer are.</source>
   <translation>在與先前相似的檔案中，約為 1% 或更少。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Match rows by</source>
   <translation>列的比對依據</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} listed</source>
   <translation>已列出 {n:,} 筆</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Notes on the new file</source>
   <translation>新檔案的附註</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Colors are those of the diagram. While rows are selected, the rest are pale.</source>
   <translation>顏色與流向圖相同。選取列時，其餘的點會變淡。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Name of the pin</source>
   <translation>釘選結果的名稱</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Rename</source>
   <translation>重新命名</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>The present result</source>
   <translation>目前的結果</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>This result is not pinned.</source>
   <translation>這個結果尚未釘選。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Pin this run, and then change the method, k or the columns. This page shows which rows move.</source>
   <translation>先釘選這次執行，再改變方法、k 或欄位。本頁會顯示哪些列移動了。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>From</source>
   <translation>從</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>To</source>
   <translation>到</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Both sides are the same result. Change the method, k or the columns.</source>
   <translation>兩邊是同一個結果。請改變方法、k 或欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} in only one of the two, and not compared.</source>
   <translation>有 {n:,} 列只出現在其中一邊，未納入比較。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} no longer in the data, and cannot be shown or selected.</source>
   <translation>有 {n:,} 列已不在資料中，無法顯示或選取。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>A box holds the middle half of the values, with a line at the median and a diamond at the mean. Whiskers reach the farthest value within 1.5 box heights. The dashes are the median of all rows.</source>
   <translation>盒子涵蓋中間一半的值，橫線是中位數，菱形是平均數。鬚延伸到 1.5 倍盒高以內最遠的值。虛線是所有列的中位數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>Box plots of {column}</source>
   <translation>{column}的盒形圖</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Make one segment of this and another. New rows and exports follow.</source>
   <translation>將此區隔與另一個合為一個。新的列與匯出也會隨之改變。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Type a name, or clear it for the suggested one</source>
   <translation>輸入名稱，或清空以使用建議的名稱</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Description</source>
   <translation>說明</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Describe this segment in your own words</source>
   <translation>用自己的話描述此區隔</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Report or slides…</source>
   <translation>報告或投影片…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Save the findings as slides, a PDF or a web page</source>
   <translation>將發現儲存為投影片、PDF 或網頁</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>List rows</source>
   <translation>列出各列</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Unmerge</source>
   <translation>取消合併</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merge with</source>
   <translation>合併對象</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merging needs two segments.</source>
   <translation>合併需要兩個區隔。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Click a segment to see what sets it apart, and to name it.</source>
   <translation>按一下區隔即可查看其特徵並命名。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Run to the end</source>
   <translation>執行到結束</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The preview of k = {k} is on the Plot page. Click that k to see it here.</source>
   <translation>k = {k} 的預覽在繪圖頁面。按一下該 k 即可在此查看。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The {n:,} largest of {k:,} segments are shown.</source>
   <translation>顯示 {k:,} 個區隔中最大的 {n:,} 個。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Every row is noise. Change the method’s settings to find segments.</source>
   <translation>每一列都是雜訊。請變更方法的設定以找出區隔。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The segments are compared here once the run has ended.</source>
   <translation>執行結束後，會在此比較各區隔。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Box plots</source>
   <translation>盒形圖</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Lines</source>
   <translation>折線</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All columns</source>
   <translation>所有欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Means of the values in the file, and shares of each answer.</source>
   <translation>檔案中各值的平均數，以及各答案的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Medians of the values in the file, and shares of each answer.</source>
   <translation>檔案中各值的中位數，以及各答案的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Sums of the values, and counts of each answer. Dates and scales have none.</source>
   <translation>各值的總和，以及各答案的次數。日期與量表沒有總和。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s part of the total. Compare it with its share of the rows.</source>
   <translation>各區隔占總和的比例。請與其列數比例比較。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All rows are 100, so 200 is twice their mean. Negative values have no index.</source>
   <translation>所有列為 100，200 即其平均數的兩倍。負值沒有指數。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>The tint is full at 1.5 standard deviations from the mean of all rows.</source>
   <translation>與所有列的平均數相差 1.5 個標準差時顏色最深。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Show the share of each answer of a scale, in their order</source>
   <translation>依序顯示量表各答案的比例</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Widen</source>
   <translation>加寬</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Hide the side pane, to see more segments at once</source>
   <translation>隱藏側邊窗格，以同時看到更多區隔</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s mean, in standard deviations from the mean of all rows. A hollow point lies beyond the edge. Click a point to list its rows.</source>
   <translation>各區隔的平均數，以與所有列平均數相差的標準差數表示。空心點位於邊緣之外。按一下點即可列出其各列。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Figures to show</source>
   <translation>要顯示的數值</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Columns to show</source>
   <translation>要顯示的欄位</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each answer</source>
   <translation>各答案</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Low mean</source>
   <translation>平均數低</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>High mean</source>
   <translation>平均數高</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Standard deviations from the mean of all rows</source>
   <translation>與所有列平均數相差的標準差數</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Profile lines</source>
   <translation>輪廓折線圖</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>{column}: {own}, against {all} overall</source>
   <translation>{column}：{own}（全體 {all}）</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The chance of so large a difference if the segments did not differ, corrected for the number of tests by Holm’s method. A clustered column is not tested, because the segments were made to differ in it.</source>
   <translation>若各區隔沒有差異，出現如此大差異的機率，已用 Holm 法依檢定次數校正。用於分群的欄位不做檢定，因為區隔本來就是依它們分出來的。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{column}: yes</source>
   <translation>{column}：是</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Effect</source>
   <translation>效果量</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>How well the column tells the segments apart, from 0 to 1. It is the correlation ratio (eta) for numbers, and Cramér’s V for categories.</source>
   <translation>此欄位區分各區隔的程度，從 0 到 1。數值為相關比（eta），類別為 Cramér’s V。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{n:,} {n:row has|rows have} a value. Click to list the rows.</source>
   <translation>{n:,} 列有值。按一下即可列出各列。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The middle half is from {low} to {high}.</source>
   <translation>中間一半介於 {low} 到 {high}。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Nor is this one, as it shares a source with a clustered column.</source>
   <translation>此欄與用於分群的欄有相同的來源，因此也不檢定。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Chi-squared test</source>
   <translation>卡方檢定</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Kruskal-Wallis test</source>
   <translation>Kruskal-Wallis 檢定</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>~ means that it rests on few rows, and is rough.</source>
   <translation>~ 表示依據的列數很少，只是粗略值。</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Profiles of the segments</source>
   <translation>各區隔的輪廓</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Rows and share</source>
   <translation>列數與比例</translation>
  </message>
  <message>
   <location filename="../../gui/pages/tabs.py" />
   <source>Pages</source>
   <translation>頁面</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>It has no effect while “{name}” is “{value}”.</source>
   <translation>「{name}」為「{value}」時沒有作用。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is the sweep's result. Choose a start to run afresh.</source>
   <translation>這是掃描 k 值的結果。選擇起點即可重新執行。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>METHOD</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The starting centers are run once, as they are.</source>
   <translation>起始中心會照原樣執行一次。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is for a k-means run from centers placed by hand.</source>
   <translation>僅適用於從手動放置的中心開始的 k-means。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The best search goes on from the end of this run.</source>
   <translation>從這次執行的結果接著進行最佳搜尋。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>k-means++ fills the {n:,} empty {n:slot|slots}.</source>
   <translation>其餘 {n:,} 個空位由 k-means++ 填補。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Placed by hand</source>
   <translation>手動放置</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>More settings</source>
   <translation>更多設定</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This run has been improved.</source>
   <translation>這次執行已經改善過了。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Wait for the run to end.</source>
   <translation>請等候執行結束。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>constant</source>
   <translation>常數</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>empty</source>
   <translation>空白</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>classes</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>scale</source>
   <translation>量表</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>describes</source>
   <translation>描述</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>ignored</source>
   <translation>忽略</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>The usual columns</source>
   <translation>預設欄位</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Ticked, its {n} values together weigh as one column.</source>
   <translation>勾選後，其 {n} 種值合起來的權重等於一個欄位。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Columns to cluster</source>
   <translation>用於分群的欄位</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Show on the Columns page</source>
   <translation>在欄位頁面中顯示</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Name the points by this column</source>
   <translation>以此欄位為資料點命名</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>To cluster it, give it another role on the Columns page.</source>
   <translation>若要用於分群，請在欄位頁面為它指定其他角色。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Automatic: standardized columns</source>
   <translation>自動：各欄位已標準化</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Standardized</source>
   <translation>已標準化</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has mean 0 and variance 1.</source>
   <translation>各欄位的平均數為 0，變異數為 1。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Min–max</source>
   <translation>最小–最大</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column runs from 0 to 1.</source>
   <translation>各欄位的範圍為 0 到 1。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Robust</source>
   <translation>穩健縮放</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has median 0 and interquartile range 1.</source>
   <translation>各欄位的中位數為 0，四分位距為 1。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Not scaled</source>
   <translation>未縮放</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Distances are in the data's own units.</source>
   <translation>距離以資料的原始單位計算。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>What to do with a missing cell, unless its column has a choice of its own.</source>
   <translation>遺漏儲存格的處理方式；欄位若有自己的設定，則以其為準。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:note|notes} on the Columns page</source>
   <translation>欄位頁面有 {n:,} 則附註</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>See the Columns page</source>
   <translation>查看欄位頁面</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Put the left-out rows back</source>
   <translation>放回已排除的列</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:row|rows}, {used:,} of {m:,} {m:column|columns}</source>
   <translation>{n:,} 列，使用 {m:,} 欄中的 {used:,} 欄</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:logarithm|logarithms}</source>
   <translation>{n:,} 欄取對數</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>DATA</source>
   <translation>資料</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{name} (edited)</source>
   <translation>{name}（已編輯）</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Choose a data set</source>
   <translation>選擇資料集</translation>
  </message>
  <message>
   <location filename="../../gui/panels/gallery.py" />
   <source>Data sets</source>
   <translation>資料集</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Paint at least {k:,} points, or type them in the table</source>
   <translation>請繪製至少 {k:,} 個點，或在表格中輸入</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Iteration controls</source>
   <translation>迭代控制項</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>There is nothing to run yet</source>
   <translation>目前沒有可執行的資料</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>This is the start.</source>
   <translation>已在起點。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Canceled. Press Play to go on</source>
   <translation>已取消。按「播放」可繼續</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>The run has ended.</source>
   <translation>執行已結束。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Change the points, then press Play</source>
   <translation>修改資料點後按「播放」</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Press Play to start</source>
   <translation>按「播放」開始</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Filled by k-means++. Click on the canvas or type to place it.</source>
   <translation>由 k-means++ 填補。在畫布上按一下或輸入數值即可自行放置。</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Starting centers</source>
   <translation>起始中心</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Timeline</source>
   <translation>時間軸</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Drag to move through the run.</source>
   <translation>拖曳以瀏覽執行過程。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/editing.py" />
   <source>Copied</source>
   <translation>已複製</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Something went wrong inside Centroid Lab. Your work is still open.</source>
   <translation>Centroid Lab 發生內部錯誤。您的工作仍保持開啟。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>They are also in “{name}”.</source>
   <translation>這些資訊也已記錄在「{name}」。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details…</source>
   <translation>詳細資料…</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details of the error</source>
   <translation>錯誤的詳細資料</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Click</source>
   <translation>按一下</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Place a center</source>
   <translation>放置中心</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag a center</source>
   <translation>拖曳中心</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Move it, and start again from there</source>
   <translation>移動中心，並從該處重新開始</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right click, Delete</source>
   <translation>按右鍵、Delete</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Remove a center</source>
   <translation>移除中心</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag, Shift+arrows</source>
   <translation>拖曳、Shift+方向鍵</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, or turn the 3-D view</source>
   <translation>平移，或旋轉 3-D 檢視</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right drag, Shift+drag</source>
   <translation>右鍵拖曳、Shift+拖曳</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, with any tool</source>
   <translation>平移（任何工具皆可）</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Wheel, F</source>
   <translation>滾輪、F</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Zoom; fit to the data</source>
   <translation>縮放；縮放至資料範圍</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Play or pause</source>
   <translation>播放或暫停</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right, Left</source>
   <translation>向右鍵、向左鍵</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>One half-step forward or back</source>
   <translation>前進或後退半步</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>End, Home</source>
   <translation>End、Home</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Run to the end; back to the start</source>
   <translation>執行到最後；回到起點</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Centers, spray, single points, eraser</source>
   <translation>中心、噴灑、點、擦除</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Select rows with a lasso; leave them out</source>
   <translation>以套索選取資料列；排除這些列</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>See which cluster a new row would join</source>
   <translation>查看新資料會歸入哪個群集</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+1, Ctrl+2</source>
   <translation>Ctrl+1、Ctrl+2</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Plot page; the Columns page</source>
   <translation>繪圖頁面；欄位頁面</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+4, Ctrl+P</source>
   <translation>Ctrl+4、Ctrl+P</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Compare page; pin this run</source>
   <translation>比較頁面；釘選這次執行</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Point-and-click clustering. Free software under the MIT licence.</source>
   <translation>用滑鼠就能完成的分群工具。採用 MIT 授權的自由軟體。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Mouse and keys</source>
   <translation>滑鼠與按鍵</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>About</source>
   <translation>關於</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>The new data opens when you have finished here.</source>
   <translation>完成這裡的操作後就會開啟新的資料。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Clusters</source>
   <translation>群集</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Choose k</source>
   <translation>選擇 k</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Starts</source>
   <translation>起點</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Results</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Saved “{name}”</source>
   <translation>已儲存「{name}」</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to undo.</source>
   <translation>沒有可復原的動作。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to redo.</source>
   <translation>沒有可重做的動作。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No changed data has been closed.</source>
   <translation>沒有變更後關閉的資料。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No center has been placed.</source>
   <translation>尚未放置任何中心。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method}</source>
   <translation>採用 {method}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Weighing the evidence</source>
   <translation>正在權衡證據</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Start again</source>
   <translation>重新開始</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method} with k = {k}</source>
   <translation>採用 {method}，k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>k = {k}</source>
   <translation>k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Trying each k…</source>
   <translation>正在嘗試各個 k 值…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>The sweep was stopped before it could advise.</source>
   <translation>掃描在得出建議之前就已停止。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Choose some data first.</source>
   <translation>請先選擇資料。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>It always falls. Look for a sharp elbow well below the gray band, which is where data with no groups would lie.</source>
   <translation>曲線一定會下降。請找出遠低於灰色帶的明顯肘點；灰色帶是沒有群組的資料會落在的範圍。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Inertia + λ·k·ln n</source>
   <translation>群內平方和 + λ·k·ln n</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays put as you move λ.</source>
   <translation>每多一個群集都有代價，最低點最划算。若調整 λ 時最低點不變，結果就可信。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Mean silhouette</source>
   <translation>平均輪廓係數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Higher is better. Skewed data with no groups can score high too.</source>
   <translation>越高越好。但沒有群組的偏態資料也可能得高分。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Calinski-Harabasz</source>
   <translation>Calinski-Harabasz</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Spread between clusters over spread within them. Look for a clear peak, not a steady climb.</source>
   <translation>群間變異與群內變異之比。請找出明顯的高峰，而非持續上升的趨勢。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined for one cluster, or when the inertia is 0.</source>
   <translation>只有一個群集或群內平方和為 0 時沒有定義。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Davies-Bouldin</source>
   <translation>Davies-Bouldin</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How much each cluster overlaps its closest rival. Lower is better.</source>
   <translation>各群集與最相近群集的重疊程度。越低越好。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Gap statistic</source>
   <translation>間隙統計量</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How far the inertia lies below that of data with no groups. Near or under 0, the clusters are no better than chance.</source>
   <translation>群內平方和比沒有群組的資料低多少。接近或小於 0 時，分群結果與隨機無異。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined when the inertia is 0.</source>
   <translation>群內平方和為 0 時沒有定義。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>{score} for each k</source>
   <translation>各 k 值的{score}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>This method does not seek the lowest inertia, so a good k may show no elbow. The gray band is k-means on data with no groups.</source>
   <translation>此方法不追求最低的慣性，因此好的 k 也可能沒有肘點。灰色帶是 k-means 用於沒有群組的資料的結果。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>elbow</source>
   <translation>肘點</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Number of clusters, k</source>
   <translation>群集數 k</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability</source>
   <translation>最低穩定性</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained</source>
   <translation>解釋比例</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest</source>
   <translation>最小</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>The number of clusters.</source>
   <translation>群集的數目。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability is the weakest cluster's Jaccard overlap with resampled clusters.</source>
   <translation>最低穩定性是最弱的群集與重抽樣本群集的 Jaccard 重疊度。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained is the share of the variance that lies between clusters.</source>
   <translation>解釋比例是群集之間的變異所占的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest is the smallest cluster's share of the rows.</source>
   <translation>最小是最小群集所占的列數比例。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Stability, variance explained and smallest cluster for each k</source>
   <translation>每個 k 的穩定性、解釋變異與最小群集</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Click to use k = {k}.</source>
   <translation>按一下即可採用 k = {k}。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>How rows flow from one k to the next</source>
   <translation>資料列在相鄰 k 值之間的流向</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Clean splits suggest real groups. Much crossing suggests arbitrary cuts.</source>
   <translation>分裂俐落表示群組確實存在；大量交錯則表示切分很隨意。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Rows, by cluster</source>
   <translation>各群集的資料列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Click to use.</source>
   <translation>k = {k}：{value}。按一下即可採用。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Point to preview, click to use.</source>
   <translation>k = {k}：{value}。指向可預覽，按一下即可採用。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Score for each k</source>
   <translation>各 k 值的分數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Bold: advised. Tinted: in use.</source>
   <translation>粗體：建議。底色：使用中。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>The last k to try</source>
   <translation>要嘗試的最大 k 值</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Point at a k to preview it. Click to use it.</source>
   <translation>指向 k 值可預覽，按一下即可採用。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Curve</source>
   <translation>曲線</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Log axis</source>
   <translation>對數軸</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Flows</source>
   <translation>流向</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Play through</source>
   <translation>依序播放</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>auto</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Up to k</source>
   <translation>k 上限</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>{n:,} {n:row is|rows are} marked on the canvas, as not of {n:its|their} cluster's main class.</source>
   <translation>有 {n:,} 列不屬於所在群集的主要類別，已在畫布上標出。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Rows by class and cluster</source>
   <translation>各類別與群集的列數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>1 is a perfect match, and 0 is what chance would give.</source>
   <translation>1 表示完全吻合，0 表示與隨機無異。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} with no known class.</source>
   <translation>不含類別未知的 {n:,} 列。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>ADJUSTED RAND INDEX</source>
   <translation>調整蘭德指數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} of generated noise or added points.</source>
   <translation>不含屬於產生的雜訊或新增資料點的 {n:,} 列。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Class</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>If a column holds the true classes, choose it above.</source>
   <translation>若有欄位記錄真實類別，請在上方選擇。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Assign the points, or run to the end, to compare them.</source>
   <translation>請先指派資料點或執行到最後，才能比較。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>The generator's groups</source>
   <translation>產生器的群組</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Measured in the scaled space. The table is in the data's own units.</source>
   <translation>在縮放後的空間中測量。表格使用資料原本的單位。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers, once assigned.</source>
   <translation>指派後，各點到所屬中心的距離平方和。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers.</source>
   <translation>各點到所屬中心的距離平方和。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The stability of these clusters has not been tested.</source>
   <translation>尚未檢驗這些群集的穩定性。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Testing the clusters on resamples</source>
   <translation>正在以重抽樣本檢驗群集</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>CLUSTERS</source>
   <translation>群集</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>STABLE</source>
   <translation>穩定</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>INERTIA</source>
   <translation>群內平方和</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row has|rows have} not been reached yet.</source>
   <translation>尚有 {n:,} 列未到達。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row is|rows are} noise, in no cluster.</source>
   <translation>{n:,} 列是雜訊，不屬於任何群。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>{shift:+.2f} standard deviations from the mean of all rows</source>
   <translation>與全體平均數相差 {shift:+.2f} 個標準差</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Deviations from the mean</source>
   <translation>與平均數相差的標準差數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the means</source>
   <translation>平均數熱圖</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the centers</source>
   <translation>中心的熱圖</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>{share:.1%} of the clustered rows</source>
   <translation>占已分群列數的 {share:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Select its rows</source>
   <translation>選取所屬的列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Double-click to rename it.</source>
   <translation>按兩下可重新命名。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Use the suggested name</source>
   <translation>使用建議的名稱</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Click to choose a color.</source>
   <translation>按一下以選擇色彩。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>{arrow} {own} against {all}</source>
   <translation>{arrow} {own}（全體 {all}）</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>The spread of each column</source>
   <translation>各欄位的分布</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>Profile of cluster {n}</source>
   <translation>群集 {n} 的概況</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Stable means repeatable, not that the groups are real.</source>
   <translation>穩定表示可以重現，不代表群組真的存在。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Color the rows that change sides</source>
   <translation>為改變歸屬的列上色</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Select them</source>
   <translation>選取這些列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>{n:,} resamples</source>
   <translation>重抽樣 {n:,} 次</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>The palest points were in no resample.</source>
   <translation>顏色最淡的點不在任何重抽樣本中。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>The sizes count {n:,} {n:outlier|outliers}, and the centers do not.</source>
   <translation>群集大小計入 {n:,} 個離群值，中心則不計入。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Inertia: {value}.</source>
   <translation>群內平方和：{value}。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Copy the sizes, this table and the inertia, with all their digits</source>
   <translation>複製大小、此表與群內平方和，保留所有位數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export…</source>
   <translation>匯出…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export the table, with each row's cluster</source>
   <translation>匯出表格，並附上各列的群集</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>MEANS</source>
   <translation>平均數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>CENTERS</source>
   <translation>中心</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/chart.py" />
   <source>Silhouette of each row</source>
   <translation>各列的輪廓係數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Work it out exactly</source>
   <translation>精確計算</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>MEAN SILHOUETTE</source>
   <translation>平均輪廓係數</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Select below 0</source>
   <translation>選取小於 0 的列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Drag over bars to select.</source>
   <translation>在長條上拖曳以選取。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Assign the points, or run to the end, to score them.</source>
   <translation>請先指派資料點或執行到最後，才能評分。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>Selected</source>
   <translation>已選取</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>With gaps</source>
   <translation>有遺漏值</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>Distance</source>
   <translation>距離</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>{cluster}, outlier</source>
   <translation>{cluster}，離群值</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows of the data</source>
   <translation>資料列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort up by this column</source>
   <translation>依此欄遞增排序</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort down by this column</source>
   <translation>依此欄遞減排序</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Do not sort</source>
   <translation>取消排序</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Find text, or type: x &gt; 5</source>
   <translation>尋找文字，或輸入 x &gt; 5</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Compare a column with &gt;, &lt;, = or !=. Put ; between conditions.</source>
   <translation>以 &gt;、&lt;、= 或 != 比較欄位的值。多個條件之間以 ; 分隔。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows to list</source>
   <translation>要列出的資料列</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Click a title to sort. Type to change a number. The last row adds a point, and Delete removes rows.</source>
   <translation>按一下標題可排序，直接輸入可修改數值。在最後一列可新增資料點，按 Delete 可刪除列。</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>{n:,} of {total:,} {total:row|rows}</source>
   <translation>{n:,} 列（共 {total:,} 列）</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/banner.py" />
   <source>Dismiss</source>
   <translation>關閉</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>{moved:,} of {n:,} rows {moved:moves|move} ({share:.1%}).</source>
   <translation>{n:,} 列中有 {moved:,} 列移動（{share:.1%}）。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Adjusted Rand index {value}</source>
   <translation>調整蘭德指數 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Select the rows that move</source>
   <translation>選取移動的列</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Each cluster is paired with its best match, in bold. All other rows move.</source>
   <translation>每個群集與最相符的群集配對，以粗體表示。其餘的列都算移動。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Click a band or a cell to select its rows.</source>
   <translation>按一下色帶或儲存格即可選取其中的列。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>From ↓  To →</source>
   <translation>從 ↓  到 →</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Cross-table</source>
   <translation>交叉表</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>No row moves.</source>
   <translation>沒有任何列移動。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>Keep k = {k}</source>
   <translation>保持 k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>There are no rows to cluster.</source>
   <translation>沒有可分群的列。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>{n:,} {n:row|rows}</source>
   <translation>{n:,} 列</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>Flow diagram</source>
   <translation>流向圖</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Data with no groups</source>
   <translation>沒有群組的資料</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Chosen: k = {k}</source>
   <translation>已選擇：k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/progress.py" />
   <source>Progress</source>
   <translation>進度</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Continue</source>
   <translation>繼續</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Stopped before it was finished.</source>
   <translation>尚未完成就已停止。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}, {share:.0%} noise</source>
   <translation>{k:,} 個群集，雜訊 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}</source>
   <translation>{k:,} 個群集</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>On a sample of {n:,} rows.</source>
   <translation>以抽樣的 {n:,} 列計算。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:class|classes}</source>
   <translation>{k:,} 個類別</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Agreement with the classes: {value:.2f}</source>
   <translation>與類別的一致度：{value:.2f}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>In use</source>
   <translation>使用中</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Best fit</source>
   <translation>最合適</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Click to use it.</source>
   <translation>按一下即可使用。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/column_colors.py" />
   <source>Coloring the points</source>
   <translation>正在為資料點著色</translation>
  </message>
  <message>
   <location filename="../../core/analysis/cross_table.py" />
   <source>{n:,} small clusters</source>
   <translation>{n:,} 個小群集</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+.1f} points</source>
   <translation>{change:+.1f} 個百分點</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: new values</source>
   <translation>{column}：新的值</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: missing</source>
   <translation>{column}：遺漏</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+,.0f} days</source>
   <translation>{change:+,.0f} 天</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>negligible</source>
   <translation>可忽略</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>may be chance</source>
   <translation>可能是偶然</translation>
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
   <translation>兩個檔案都有的 {both:,} 筆中，有 {moved:,} 筆換了區隔（{share:.1%}）。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New: {new:,}. Gone: {gone:,}.</source>
   <translation>新增：{new:,}。離開：{gone:,}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>No id could be matched. Check that the files use the same ids.</source>
   <translation>沒有任何 ID 相符。請確認兩個檔案使用相同的 ID。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>“{column}” counts the rows of each file. If it is only a row number, these moves mean nothing.</source>
   <translation>「{column}」是各檔案中列的流水號。如果它只是列號，這些移動就沒有意義。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:row|rows} with no id.</source>
   <translation>已排除：{n:,} 列沒有 ID。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} repeated {n:id|ids}, such as “{id}”.</source>
   <translation>已排除：{n:,} 個重複的 ID，例如「{id}」。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} that leading zeros make ambiguous, such as “{id}”.</source>
   <translation>已排除：{n:,} 個因前置零而無法確定的 ID，例如「{id}」。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} whose row has no cluster.</source>
   <translation>已排除：{n:,} 個所在列沒有群集的 ID。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>{n:,} {n:id was|ids were} matched without leading zeros, such as “{then}” with “{now}”.</source>
   <translation>有 {n:,} 個 ID 是忽略前置零後比對的，例如「{then}」與「{now}」。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New</source>
   <translation>新增</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Gone</source>
   <translation>離開</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/unlike.py" />
   <source>A row is unlike any segment if, in the scaled columns, it is far from every earlier row that is in a segment: more than 1.25 times the distance within which 99% of the earlier rows have such a neighbor, and at least a quarter of a standard deviation.</source>
   <translation>在縮放後的欄位中，若某列與先前屬於區隔的每一列都相距甚遠，就不像任何區隔：距離超過先前 99% 的列能找到這類鄰居之距離的 1.25 倍，且至少為四分之一個標準差。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is lower: {own} on average, against {all} overall.</source>
   <translation>{column}較低：平均 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>These {rows} of the rows account for {share} of {column}.</source>
   <translation>這 {rows} 的列占{column}的 {share}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: “{level}” for {own}, against {all} overall.</source>
   <translation>{column}：「{level}」占 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: yes for {own}, against {all} overall.</source>
   <translation>{column}：「是」占 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is earlier: {own} on average, against {all} overall.</source>
   <translation>{column}較早：平均 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is higher: {own} on average, against {all} overall.</source>
   <translation>{column}較高：平均 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is later: {own} on average, against {all} overall.</source>
   <translation>{column}較晚：平均 {own}，全體為 {all}。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: the median answer is “{own}”, against “{all}” overall.</source>
   <translation>{column}：答案的中位數是「{own}」，全體為「{all}」。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It has no rows.</source>
   <translation>沒有任何列。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It is close to the overall average in every column.</source>
   <translation>每個欄位都接近全體平均。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Median</source>
   <translation>中位數</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Share of total</source>
   <translation>占總和比例</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Index</source>
   <translation>指數</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Stability is the mean overlap over resamples: stable from {stable}, dissolved up to {low}.</source>
   <translation>穩定性是各次重抽樣的平均重疊度：{stable} 以上為穩定，{low} 以下為瓦解。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>The rows are resampled and clustered again, and each cluster is compared with the most similar new one. Their Jaccard overlap is 1 if they have the same rows. A stable cluster comes back, but need not be well separated from the others.</source>
   <translation>將列重新抽樣並再次分群，再把每個群集與最相似的新群集比較。若兩者的列完全相同，Jaccard 重疊度為 1。穩定的群集會重現，但不一定與其他群集明顯分開。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>stable</source>
   <translation>穩定</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>doubtful</source>
   <translation>存疑</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>dissolves</source>
   <translation>瓦解</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>too small</source>
   <translation>太小</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster is|clusters are} too small to judge.</source>
   <translation>有 {n:,} 個群集太小，無法判斷。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:row changes|rows change} sides at least {share:.0%} of the time.</source>
   <translation>有 {n:,} 列至少有 {share:.0%} 的次數會改變歸屬。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>With fewer than two clusters, stability says nothing.</source>
   <translation>群集少於兩個時，穩定性沒有意義。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Every cluster comes back when the rows are resampled.</source>
   <translation>重新抽樣後，每個群集都會重現。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster dissolves|clusters dissolve} when the rows are resampled, and may be due to chance.</source>
   <translation>重新抽樣後有 {n:,} 個群集瓦解，可能只是偶然形成。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster comes|clusters come} back only in part when the rows are resampled.</source>
   <translation>重新抽樣後有 {n:,} 個群集只會部分重現。</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>There were {n:,} resamples.</source>
   <translation>共重抽樣 {n:,} 次。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Scaling</source>
   <translation>尺度縮放</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the columns are put on one scale before distances are measured. Automatic also takes the logarithm of skewed amounts, weighs rare answers down, and sets outliers aside.</source>
   <translation>計算距離之前，如何將各欄位調整為相同的尺度。「自動」還會對偏態的數量取對數、降低罕見答案的權重，並將離群值另外處理。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Standardize</source>
   <translation>標準化</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>What to do with a row that lacks a value.</source>
   <translation>如何處理有遺漏值的列。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with the median</source>
   <translation>以中位數填補</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with zero</source>
   <translation>以零填補</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Leave the row out</source>
   <translation>排除該列</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The clustering method.</source>
   <translation>分群的方法。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means</source>
   <translation>k-means</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spectral</source>
   <translation>譜分群</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gaussian mixture</source>
   <translation>高斯混合模型</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Hierarchical</source>
   <translation>階層式</translation>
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
   <translation>兩列之間距離的量法。「自動」在分群欄位含有分類時使用 Gower 距離，否則使用歐氏距離。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Euclidean</source>
   <translation>歐氏</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Manhattan</source>
   <translation>曼哈頓</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gower</source>
   <translation>Gower</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the starting centers are chosen.</source>
   <translation>如何選擇起始中心。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means++</source>
   <translation>k-means++</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random rows</source>
   <translation>隨機資料列</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random partition</source>
   <translation>隨機分割</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Farthest first</source>
   <translation>最遠優先</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Search</source>
   <translation>搜尋</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How hard to look for the lowest inertia.</source>
   <translation>要花多少工夫尋找最低的群內平方和。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Restarts</source>
   <translation>多次重啟</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>One run</source>
   <translation>單次執行</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many starts the search “restarts” tries.</source>
   <translation>「多次重啟」搜尋要嘗試幾組起點。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. samples</source>
   <translation>最少樣本數</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many rows, itself included, must lie near a row for it to be in a dense region. 0 takes it from the data.</source>
   <translation>一列附近至少要有幾列（含本身）才算位於稠密區域。設為 0 則由資料決定。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. size</source>
   <translation>最小大小</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The fewest rows that count as a cluster. 0 takes it from the data.</source>
   <translation>可算作群集的最少列數。0 表示由資料決定。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Rows at most this far apart, after scaling, are neighbors. 0 takes it from the data.</source>
   <translation>縮放後距離不超過此值的資料列互為鄰點。設為 0 則由資料決定。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Start at row</source>
   <translation>起始列</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The row that DBSCAN looks at first. It changes the order of the clusters, and not their rows. 0 starts in the largest cluster.</source>
   <translation>DBSCAN 最先檢查的資料列。它只改變群集的順序，不改變其成員。設為 0 則從最大的群集開始。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Linkage</source>
   <translation>連結法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For hierarchical clustering: how the distance between two clusters is measured.</source>
   <translation>用於階層式分群：兩個群集之間距離的衡量方式。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Ward</source>
   <translation>華德法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Average</source>
   <translation>平均連結</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Complete</source>
   <translation>完全連結</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Single</source>
   <translation>單一連結</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: whether k is the number given, or the one with the lowest BIC. A command with no -k uses BIC.</source>
   <translation>用於混合模型：k 採用指定的數目，或 BIC 最低的數目。未加 -k 的指令會使用 BIC。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By hand</source>
   <translation>手動</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By BIC</source>
   <translation>依 BIC</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Covariance</source>
   <translation>共變異數</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the shapes that clusters may have. Full: any ellipse. Tied: one ellipse for all. Diagonal: ellipses along the axes. Spherical: circles.</source>
   <translation>用於混合模型：群集可以有的形狀。完整：任意橢圓。共用：全部使用同一個橢圓。對角：沿座標軸的橢圓。球形：圓。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Full</source>
   <translation>完整</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tied</source>
   <translation>共用</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Diagonal</source>
   <translation>對角</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spherical</source>
   <translation>球形</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Least variance</source>
   <translation>最小變異數</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the least variance of a cluster in any direction, as a share of the columns' variances. About 0.05 helps where there are many columns.</source>
   <translation>用於混合模型：群集在任一方向的最小變異數，以各欄變異數的比例表示。欄位很多時，約 0.05 會有幫助。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The most iterations that one run may take.</source>
   <translation>單次執行的迭代次數上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Graph</source>
   <translation>相似圖</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: which rows count as similar.</source>
   <translation>用於譜分群：哪些列視為相似。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Nearest neighbors</source>
   <translation>最近鄰</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>RBF</source>
   <translation>RBF</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many nearest rows, itself included, each row is linked to.</source>
   <translation>每一列要與最近的幾列連結（包含自己）。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gamma</source>
   <translation>Gamma</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Links weigh exp(−gamma × distance²). 0 takes it from the data.</source>
   <translation>連結的權重為 exp(−gamma × 距離²)。設為 0 則依資料決定。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Labels</source>
   <translation>標記方式</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: how the embedding is cut into clusters.</source>
   <translation>用於譜分群：如何將嵌入空間切分成群集。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By k-means</source>
   <translation>k-means 法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By rotation</source>
   <translation>旋轉法</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tolerance</source>
   <translation>容許誤差</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Stop once no center moves farther than this in the scaled space. 0 stops only when no row changes cluster.</source>
   <translation>在縮放後的空間中，所有中心的移動都不超過此值時即停止。設為 0 則要等到沒有任何列換群集才停止。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Seed</source>
   <translation>亂數種子</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The same seed gives the same result.</source>
   <translation>相同的種子會得到相同的結果。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of points.</source>
   <translation>資料點的數目。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Noise</source>
   <translation>雜訊</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How far the points scatter around the shape.</source>
   <translation>資料點在形狀周圍分散的程度。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Another seed draws other points.</source>
   <translation>換個種子會產生不同的點。</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Groups</source>
   <translation>群組數</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of groups to draw.</source>
   <translation>要產生的群組數目。</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Blobs</source>
   <translation>團塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Round groups: k-means at its best</source>
   <translation>圓形群組：k-means 最擅長</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Moons</source>
   <translation>雙月</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two interlocking arcs</source>
   <translation>兩道交錯的弧</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Circles</source>
   <translation>同心圓</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring in a ring</source>
   <translation>環中有環</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping discs</source>
   <translation>重疊的圓盤</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two uniform discs that overlap</source>
   <translation>兩個互相重疊的均勻圓盤</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Uniform square</source>
   <translation>均勻正方形</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>No clusters at all</source>
   <translation>完全沒有群集</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Spirals</source>
   <translation>螺旋</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two arms wound together</source>
   <translation>兩條互相纏繞的旋臂</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Stretched blobs</source>
   <translation>拉長的團塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that lie side by side</source>
   <translation>並排的狹長群組</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal blobs</source>
   <translation>大小不一的團塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>One large group and smaller ones</source>
   <translation>一個大群組和幾個小群組</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal density</source>
   <translation>密度不一</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two tight groups and a loose one: no single ε suits them all</source>
   <translation>兩個緊密的群與一個鬆散的群：沒有一個 ε 能全部適用</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Shapes in noise</source>
   <translation>雜訊中的圖形</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring, a wave and a disc among stray points: for methods that follow density</source>
   <translation>散落點之中的環、波浪與圓盤：適合以密度為基礎的方法</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping ellipses</source>
   <translation>重疊的橢圓</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that cross: a Gaussian mixture at its best</source>
   <translation>互相交叉的狹長群：高斯混合模型最擅長的情況</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>3-D blobs</source>
   <translation>3-D 團塊</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Groups in space</source>
   <translation>立體空間中的群組</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Seven points</source>
   <translation>七個點</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Few enough to work by hand</source>
   <translation>少到可以手算</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Iris</source>
   <translation>鳶尾花</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>150 flowers, 4 measurements</source>
   <translation>150 朵花，4 項測量值</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Wine</source>
   <translation>葡萄酒</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>178 wines, 13 chemical measurements</source>
   <translation>178 款酒，13 項化學測量值</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Digits</source>
   <translation>手寫數字</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>1,797 handwritten digits, 64 pixels</source>
   <translation>1,797 個手寫數字，64 個像素</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Customers</source>
   <translation>顧客</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>300 made-up customers, with names, gaps and very different scales</source>
   <translation>300 位虛構顧客，含姓名、遺漏值與懸殊的尺度</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Your own points</source>
   <translation>自訂資料點</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Pasted cells</source>
   <translation>貼上的儲存格</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_profile.py" />
   <source>(other)</source>
   <translation>（其他）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>every clustered cell is missing</source>
   <translation>用於分群的儲存格全部遺漏</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>missing: {columns}</source>
   <translation>遺漏：{columns}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>a total of other rows</source>
   <translation>其他列的總計</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>hidden in the workbook</source>
   <translation>在活頁簿中隱藏</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>left out by hand</source>
   <translation>手動排除</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>probability</source>
   <translation>機率</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>why no cluster</source>
   <translation>沒有群集的原因</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>At most {n:,}</source>
   <translation>最多 {n:,}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>Segment {n} was merged by hand from {parts}.</source>
   <translation>區隔 {n} 由 {parts} 手動合併而成。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>{n:,} {n:row|rows}, {reason}: {n:row|rows} {rows}</source>
   <translation>{n:,} 列（{reason}）：第 {rows} 列</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>“{name}” ({n:,} {n:row|rows})</source>
   <translation>「{name}」（{n:,} 列）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out.</source>
   <translation>沒有排除任何列。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out after reshaping.</source>
   <translation>重塑後沒有排除任何列。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>How the segments were found</source>
   <translation>區隔的產生方式</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Share of the rows</source>
   <translation>列數占比</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>{own} vs. {all}</source>
   <translation>{own} 對 {all}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Stability: {verdict}</source>
   <translation>穩定性：{verdict}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Each label gives the segment’s mean or share, and that of all rows.</source>
   <translation>標籤為此區隔與所有列的平均值或占比。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The data</source>
   <translation>資料</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Columns used</source>
   <translation>使用的欄</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The report and the workbook have the other columns.</source>
   <translation>其餘欄位請見報告與活頁簿。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Topic</source>
   <translation>項目</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Details</source>
   <translation>內容</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Means, and shares of each answer. Red is above all rows and blue is below. The columns that tell the segments apart most come first.</source>
   <translation>平均值與各答案的占比。紅色高於整體，藍色低於整體。最能區分區隔的欄位排在前面。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>* Not used to form the segments.</source>
   <translation>* 未用於形成區隔。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Difference from all rows, in standard deviations</source>
   <translation>與所有列的差異（以標準差計）</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Stability, from 0 to 1, is how fully a segment was found again when the analysis was repeated on random samples of the rows. From {stable} it is stable. At {low} or less it may be chance.</source>
   <translation>穩定性（0 到 1）表示以隨機抽出的列重複分析時，區隔重現的程度。{stable} 以上為穩定，{low} 以下可能只是偶然。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Segments in “{name}”</source>
   <translation>「{name}」的區隔</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Made with Centroid Lab {version} on {date}</source>
   <translation>於 {date} 以 Centroid Lab {version} 製作</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No column that was not used to form them differs by more than chance.</source>
   <translation>未用於形成區隔的欄位都沒有超出偶然的差異。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row falls|rows fall} into {k:,} {k:segment|segments}</source>
   <translation>{n:,} 列分為 {k:,} 個區隔</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The largest is “{name}”, with {share} of the rows.</source>
   <translation>最大的是「{name}」，占所有列的 {share}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found {n:,} of the {k:,} segments again.</source>
   <translation>以隨機抽出的列重複分析後，{k:,} 個區隔中有 {n:,} 個重現。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap a lot, so they may be a way to divide the rows rather than natural groups.</source>
   <translation>區隔大幅重疊，可能只是劃分各列的一種方式，而非自然的群組。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row|rows}, {share}</source>
   <translation>{n:,} 列，{share}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No segments were found</source>
   <translation>找不到區隔</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments differ most in {columns}.</source>
   <translation>各區隔差異最大的是 {columns}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:segment has|segments have} fewer than {rows} rows.</source>
   <translation>有 {n:,} 個區隔少於 {rows} 列。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row is|rows are} in no segment.</source>
   <translation>有 {n:,} 列不屬於任何區隔。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>With fewer than two segments, there is nothing to compare.</source>
   <translation>區隔少於兩個，無從比較。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found every segment again.</source>
   <translation>以隨機抽出的列重複分析後，每個區隔都重現。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Found only in part, so treat with care: {segments}.</source>
   <translation>僅部分重現，請謹慎看待：{segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Not found again, and perhaps due to chance: {segments}.</source>
   <translation>未能重現，可能只是偶然：{segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Too small to judge: {segments}.</source>
   <translation>太小而無法判斷：{segments}。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:segment|segments} {numbers}</source>
   <translation>區隔 {numbers}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments are well separated: most rows clearly belong to one.</source>
   <translation>區隔分得很清楚：大多數列明確屬於其中一個。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap at their edges: some rows could be in either of two.</source>
   <translation>區隔在邊緣處重疊：有些列可歸入兩者中的任一個。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>They also differ by more than chance in {n:,} {n:column that was|columns that were} not used to form them{n::|, such as} “{column}”.</source>
   <translation>在未用於形成區隔的 {n:,} 個欄位（例如「{column}」）中，差異也超出偶然。</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>measure</source>
   <translation>指標</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>column</source>
   <translation>欄位</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>clustered</source>
   <translation>用於分群</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>effect size</source>
   <translation>效果量</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>corrected p</source>
   <translation>校正後 p 值</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>description</source>
   <translation>說明</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Too few earlier rows are in a segment to tell which rows are unlike.</source>
   <translation>先前屬於區隔的列太少，無法判斷哪些列不像。</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Not compared, because the new file lacks them or holds something else: {columns}.</source>
   <translation>因新檔案缺少這些欄位或內容不同而未比較：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>How many rows are in no cluster after each step.</source>
   <translation>每一步之後不屬於任何群集的列數。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>About each cluster's mean. DBSCAN does not try to lower it.</source>
   <translation>以各群集的平均位置計算。DBSCAN 並不以降低此值為目標。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Silhouette favors round clusters, and DBSCAN's can have any shape.</source>
   <translation>輪廓係數偏好圓形的群集，而 DBSCAN 的群集可以是任何形狀。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Click a point to start there. Drag a circle to change ε.</source>
   <translation>按一下資料點以開始。拖曳圓可調整 ε。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>The flood</source>
   <translation>群集的擴展</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Each cluster grows outward from one core row.</source>
   <translation>每個群集從一個核心列向外擴展。</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Start a cluster</source>
   <translation>開始新群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Grow</source>
   <translation>向外擴展</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Mark the noise</source>
   <translation>標示雜訊</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Found {k:,} {k:cluster|clusters}. Rows not reached are noise</source>
   <translation>找到 {k:,} 個群集。未到達的列是雜訊</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} within ε joined cluster {c:,}</source>
   <translation>ε 內的 {n:,} 列加入了群集 {c:,}</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{reached:,} of {n:,} reached</source>
   <translation>已到達 {reached:,} / {n:,}</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Not a core row: its circle holds under {n:,} rows</source>
   <translation>不是核心列：圓內不足 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Cluster {c:,} starts at a new core row</source>
   <translation>群集 {c:,} 從新的核心列開始</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} more rows joined the smaller clusters</source>
   <translation>又有 {n:,} 列加入較小的群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} joined, and cluster {c:,} is complete</source>
   <translation>加入 {n:,} 列，群集 {c:,} 已完成</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>A core row: its circle holds at least {n:,} {n:row|rows}</source>
   <translation>核心列：圓內至少有 {n:,} 列</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>Silhouette favors round clusters, and HDBSCAN's can have any shape.</source>
   <translation>輪廓係數偏好圓形的群集，而 HDBSCAN 的群集可以是任何形狀。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The number of groups at each density level.</source>
   <translation>各密度門檻下的群組數。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The rising density level</source>
   <translation>逐漸升高的密度門檻</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The spanning tree falls apart, and the longest-lasting groups are kept.</source>
   <translation>生成樹逐漸斷開，最持久的群組被保留下來。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/defaults.py" />
   <source>Choosing the clusters</source>
   <translation>正在挑選群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Press Play to link the rows, then raise the density level</source>
   <translation>按「播放」，連結各列並提高密度門檻</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Cutting at length {distance} leaves {k:,} {k:group|groups}</source>
   <translation>在長度 {distance} 切斷後剩下 {k:,} 個群組</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Level {n} of {count}</source>
   <translation>門檻 {n} / {count}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The {k:,} longest-lasting groups are the clusters</source>
   <translation>最持久的 {k:,} 個群組就是群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>{n:,} {n:row is|rows are} noise</source>
   <translation>{n:,} 列為雜訊</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The spanning tree joins all rows by the shortest links</source>
   <translation>生成樹以最短的連結串起所有列</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No two groups are large enough, so every row is noise</source>
   <translation>沒有兩個夠大的群組，因此每一列都是雜訊</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No split is clear, so the rows are one cluster</source>
   <translation>沒有明顯的分裂，因此所有列是一個群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Link the rows</source>
   <translation>連結各列</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Raise the level</source>
   <translation>提高門檻</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Keep lasting groups</source>
   <translation>保留持久群組</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/spanning.py" />
   <source>Measuring the density</source>
   <translation>正在測量密度</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose union raises the inertia least.</source>
   <translation>合併使群內平方和增加最少的兩個群集。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose rows are nearest on average.</source>
   <translation>合併各列平均距離最近的兩個群集。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose farthest rows are nearest.</source>
   <translation>合併最遠兩列距離最近的兩個群集。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters with the nearest pair of rows.</source>
   <translation>合併擁有最近一對列的兩個群集。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The height of each merge.</source>
   <translation>每次合併的高度。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>During the run, a bold outline marks the newest merge.</source>
   <translation>執行期間，粗外框標示最新的合併。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The merges</source>
   <translation>合併過程</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The clusters merge, two at a time, until k are left.</source>
   <translation>群集兩兩合併，直到剩下 k 個。</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merge</source>
   <translation>合併</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each row starts as a cluster</source>
   <translation>每一列起初自成一個群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>{k:,} {k:cluster|clusters} · last merge at {height}</source>
   <translation>{k:,} 個群集 · 最後合併於 {height}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The tree is cut into {k:,} {k:cluster|clusters}</source>
   <translation>樹已切成 {k:,} 個群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merged {a:,} {a:row|rows} with {b:,} {b:row|rows}</source>
   <translation>已將 {a:,} 列與 {b:,} 列合併</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The earlier merges left {k:,} clusters</source>
   <translation>先前的合併留下 {k:,} 個群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each distinct row starts as a cluster</source>
   <translation>每個相異的列起初自成一個群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Lloyd's algorithm</source>
   <translation>Lloyd 演算法</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The run, half-step by half-step, from start to end.</source>
   <translation>從頭到尾，以半步為單位呈現執行過程。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The inertia after each half-step.</source>
   <translation>每個半步之後的群內平方和。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Also tries moving centers between clusters, and keeps the best result.</source>
   <translation>也會嘗試在群之間移動中心，並保留最佳結果。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The timeline plays the best of {n:,} starts.</source>
   <translation>時間軸播放的是 {n:,} 組起點中最好的一組。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The cost after each swap: the sum of the distances to the medoids.</source>
   <translation>每次交換後的成本：各列到代表點的距離總和。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>About each cluster's mean. k-medoids lowers the cost instead.</source>
   <translation>以各群的平均數為準。k-medoids 要降低的是成本，而不是這個值。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Click a point to make it a medoid.</source>
   <translation>按一下資料點，讓它成為代表點。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The swaps</source>
   <translation>交換過程</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The medoids, swap by swap, from start to end.</source>
   <translation>從頭到尾，逐次交換顯示代表點。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Tries several starts, and plays the one with the lowest cost.</source>
   <translation>嘗試多組起點，並播放成本最低的一組。</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap a medoid</source>
   <translation>交換代表點</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Row {new:,} replaced row {old:,} as medoid {n}</source>
   <translation>第 {new:,} 列取代第 {old:,} 列，成為代表點 {n}</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>“{new}” replaced “{old}” as medoid {n}</source>
   <translation>「{new}」取代「{old}」，成為代表點 {n}</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap {n:,} of {last} · cost {cost}</source>
   <translation>交換 {n:,}/{last} · 成本 {cost}</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Each point joined its nearest medoid</source>
   <translation>各點已歸入最近的代表點</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap lowers the cost any further</source>
   <translation>沒有任何交換能再降低成本</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap that was tried lowers the cost</source>
   <translation>試過的交換都無法降低成本</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Move centers</source>
   <translation>移動中心</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Jump centers</source>
   <translation>跳移中心</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Turn axes</source>
   <translation>旋轉座標軸</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Embed points</source>
   <translation>嵌入資料點</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} centers lost their points and moved</source>
   <translation>{n:,} 個中心失去所有點，已移到別處</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} {n:point|points} changed cluster</source>
   <translation>{n:,} 個點換了群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Iteration {n:,} of {last} · inertia {inertia}</source>
   <translation>迭代 {n:,}/{last} · 群內平方和 {inertia}</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each center moved to the mean of its points</source>
   <translation>各中心已移到所屬點的平均位置</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Center {n} lost its points and moved</source>
   <translation>中心 {n} 失去所有點，已移到別處</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Converged after {n:,} {n:iteration|iterations}</source>
   <translation>經 {n:,} 次迭代後收斂</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Stopped at the iteration limit</source>
   <translation>已達迭代次數上限而停止</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Within the tolerance after {n:,} {n:iteration|iterations}</source>
   <translation>經 {n:,} 次迭代後達到容許誤差</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Centers jumped, and the inertia fell by {gain:.2g} %</source>
   <translation>中心跳移後，群內平方和下降了 {gain:.2g}%</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>The axes turned to fit their points</source>
   <translation>座標軸已轉向，以貼合各自的點</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>No point changed cluster</source>
   <translation>沒有任何點換群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point joined its nearest center</source>
   <translation>各點已歸入最近的中心</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point flew to its values on the eigenvectors</source>
   <translation>各點已飛到特徵向量值所在的位置</translation>
  </message>
  <message>
   <location filename="../../core/methods/merging.py" />
   <source>Merge clusters</source>
   <translation>合併群集</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The log-likelihood after each step. Higher is better.</source>
   <translation>每一步之後的對數概似值，越高越好。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>LOG-LIKELIHOOD</source>
   <translation>對數概似值</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>About each cluster's mean. A mixture does not try to lower it.</source>
   <translation>以各群集的平均位置計算。混合模型並不以降低此值為目標。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The EM algorithm</source>
   <translation>EM 演算法</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>Each E step and M step, from start to end.</source>
   <translation>從頭到尾的每個 E 步驟與 M 步驟。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The timeline plays the best of several starts.</source>
   <translation>時間軸播放的是數組起點中最好的一組。</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>E step</source>
   <translation>E 步驟</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>M step</source>
   <translation>M 步驟</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Iteration {n:,} of {last} · log-likelihood {value}</source>
   <translation>迭代 {n:,}/{last} · 對數概似值 {value}</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each ellipse was fitted to its points</source>
   <translation>每個橢圓已配適到其資料點</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each point got its probabilities</source>
   <translation>每個資料點都算出了機率</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses moved on by {n:,} iterations</source>
   <translation>橢圓前進了 {n:,} 次迭代</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses leapt ahead</source>
   <translation>橢圓向前躍進</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>About each cluster's mean.</source>
   <translation>以各群的平均數為準。</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>The run</source>
   <translation>執行過程</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>Each step, from start to end.</source>
   <translation>從開始到結束的每一步。</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>This method has no centers to place.</source>
   <translation>此方法沒有可放置的中心。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>About each cluster's mean. Spectral clustering does not try to lower it.</source>
   <translation>以各群集的平均位置計算。譜分群並不以降低此值為目標。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Point at a row to see its neighbors.</source>
   <translation>指向資料點可查看其鄰點。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The spectral stages</source>
   <translation>譜分群的各階段</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The graph, the embedding, and the way back.</source>
   <translation>圖、嵌入，以及返回原位。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Labeling by rotation has no centers to place. Choose labels by k-means.</source>
   <translation>旋轉法沒有可放置的中心。請將標記方式設為 k-means 法。</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Link neighbors</source>
   <translation>連結鄰點</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Find eigenvalues</source>
   <translation>求特徵值</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Fly back</source>
   <translation>飛回原位</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Back from the embedding. The clusters cut {n:,} {n:link|links}</source>
   <translation>已從嵌入返回。群集切斷了 {n:,} 條連結</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Press Play to link the points to their neighbors</source>
   <translation>按「播放」，將各點與鄰點連結</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>An eigenvector gives well-linked points like values</source>
   <translation>連結緊密的點在特徵向量上的值相近</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>All pairs are linked. Stronger links are more likely to be drawn</source>
   <translation>每一對都有連結。越強的連結越可能被畫出</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{n:,} links join the points to their neighbors</source>
   <translation>各點與鄰點之間共有 {n:,} 條連結</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>The clusters cut {n:,} of the {m:,} sampled {m:link|links}</source>
   <translation>分群切斷了抽樣的 {m:,} 條連結中的 {n:,} 條</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{links} (some are drawn)</source>
   <translation>{links}（僅繪出部分）</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/model.py" />
   <source>Eigenvector {n}</source>
   <translation>特徵向量 {n}</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/candidates.py" />
   <source>Spectral, 15 neighbors</source>
   <translation>譜分群（15 個鄰居）</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The rows have no clear gaps, other than any between repeated values. To divide them anyway, see the advice on k.</source>
   <translation>除了重複值之間的間隔，各列之間沒有明顯的空隙。若仍要劃分，請參考 k 的建議。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The gaps are clearest at k = {k}, and next at {other}.</source>
   <translation>空隙在 k = {k} 時最明顯，其次是 {other}。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>At k = {k}, the rows thin out between neighboring clusters.</source>
   <translation>k = {k} 時，相鄰群集之間的列變得稀疏。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>It takes {k} Gaussians to fit the rows.</source>
   <translation>需要 {k} 個高斯分布才能配適這些列。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It is the simplest method, and no other fits the groups better.</source>
   <translation>這是最簡單的方法，而且沒有其他方法更符合這些群組。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The other methods cannot make this many clusters of these rows.</source>
   <translation>其他方法無法把這些列分成這麼多群集。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The groups are not plain ellipses, and it follows the gaps between them.</source>
   <translation>這些群組不是單純的橢圓，而此方法會沿著它們之間的空隙劃分。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The columns are measurements, and it lets each cluster have its own spread and direction.</source>
   <translation>這些欄是測量值，而此方法讓每個群集有自己的分散程度與方向。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It assumes no shape for the groups, and no other fits clearly better.</source>
   <translation>此方法不假設群組的形狀，而且沒有其他方法明顯更合適。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It keeps near rows together best: {kept:.0%} of a row's neighbors share its cluster.</source>
   <translation>此方法最能讓相近的列留在一起：每列的鄰居有 {kept:.0%} 與它同一群集。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Dense groups lie among scattered rows, which it leaves out as noise.</source>
   <translation>密集的群組位於零散的列之間，此方法把零散的列當作雜訊排除。</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Each group is close to a Gaussian: an ellipse, densest inside.</source>
   <translation>每個群組都接近高斯分布：呈橢圓形，中心最密。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reading “{name}”</source>
   <translation>正在讀取「{name}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{name}”: {reason}.</source>
   <translation>無法讀取「{name}」：{reason}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data rows.</source>
   <translation>「{name}」沒有資料列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not in a format that Centroid Lab reads. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. Unpack the file if it is an archive, or save its table as CSV.</source>
   <translation>「{name}」不是 Centroid Lab 能讀取的格式。可讀取的格式有 CSV 及其他文字表格（含 .gz）、Excel 與 OpenDocument 活頁簿、Parquet、SPSS、Stata、ARFF、Orange .tab、JSON 記錄清單及 .npy。若是壓縮檔，請先解壓縮；或將其中的表格另存為 CSV。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a text table that Centroid Lab reads: it holds null characters. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. If the file is text, give its encoding.</source>
   <translation>「{name}」含有空字元，不是 Centroid Lab 能讀取的文字表格。可讀取的格式有 CSV 及其他文字表格（含 .gz）、Excel 與 OpenDocument 活頁簿、Parquet、SPSS、Stata、ARFF、Orange .tab、JSON 記錄清單及 .npy。若確實是文字檔，請指定編碼。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as {kind}. It may be damaged or incomplete. Get a new copy, or save it as CSV in the program that made it.</source>
   <translation>無法將「{name}」讀取為 {kind}。檔案可能已損毀或不完整。請重新取得檔案，或在建立它的程式中另存為 CSV。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” cannot be read as {kind}. Check that line in an editor.</source>
   <translation>無法將「{name}」的第 {line:,} 行讀取為 {kind}。請用編輯器檢查該行。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The text in “{name}” cannot be decoded. Give its encoding, such as windows-1252.</source>
   <translation>無法解碼「{name}」中的文字。請指定編碼，例如 windows-1252。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file has {count:,} lists of records. The largest, “{key}”, was read.</source>
   <translation>檔案有 {count:,} 份記錄清單，已讀取最大的「{key}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” unpacks to more than the limit of {limit:,} MB of text.</source>
   <translation>「{name}」解壓縮後的文字超過 {limit:,} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is larger than the limit of {limit:,} MB.</source>
   <translation>「{name}」超過 {limit:,} MB 的大小上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has more than the limit of {limit:,} cells.</source>
   <translation>「{name}」超過 {limit:,} 個儲存格的上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no encoding named “{encoding}”. Try utf-8 or windows-1252.</source>
   <translation>沒有名為「{encoding}」的編碼。請試試 utf-8 或 windows-1252。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what separates the columns of “{name}”. Give its delimiter.</source>
   <translation>無法判斷「{name}」的欄位如何分隔。請指定分隔符號。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{delimiter} cannot be a delimiter. Give one character, such as a comma.</source>
   <translation>{delimiter} 不能當作分隔符號。請指定單一字元，例如逗號。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a quotation mark that opens a cell, but none closes it. Remove the mark, or add one at the end of the cell.</source>
   <translation>「{name}」第 {line:,} 行有儲存格以引號開頭，卻沒有結尾的引號。請移除該引號，或在儲存格結尾補上一個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} {expected:column|columns}. Check the delimiter, and put quotes around any cell that contains it.</source>
   <translation>「{name}」的第 {row:,} 列有 {found:,} 個儲存格，但表格有 {expected:,} 欄。請檢查分隔符號，並用引號括住含有該符號的儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data below row {row:,}, which was given as its header.</source>
   <translation>「{name}」在指定為標題列的第 {row:,} 列下方沒有資料。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a .npy file of numbers, or it is damaged.</source>
   <translation>「{name}」不是數值的 .npy 檔案，或檔案已損毀。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {dimensions} dimensions. A table has one or two.</source>
   <translation>「{name}」有 {dimensions} 個維度，但表格只能是一維或二維。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds values of type {dtype}, not real numbers.</source>
   <translation>「{name}」的值為 {dtype} 型別，不是實數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some bytes are not {encoding} text, and are shown as �. Check the encoding.</source>
   <translation>部分位元組不是 {encoding} 文字，以 � 顯示。請檢查編碼。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file was read as one column of numbers such as “{cell}”.</source>
   <translation>檔案已讀取為單一欄的數值，例如「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file.</source>
   <translation>從檔案第 {row:,} 列起，有 {count:,} 列的連續定位字元已視為一個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:line has|lines have} a quotation mark that does not enclose a cell, from line {line:,} of the file. It was read as part of the text.</source>
   <translation>從檔案第 {line:,} 行起，有 {count:,} 行的引號並未括住儲存格，已讀取為文字的一部分。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} whole {count:line was|lines were} in quotation marks, from line {line:,} of the file. The marks were removed to split the cells.</source>
   <translation>從檔案第 {line:,} 行起，有 {count:,} 行整行被引號括住。已移除引號以拆分儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a quoted cell that runs over several lines, from line {line:,} of the file. If rows are missing, look for a stray quotation mark there.</source>
   <translation>從檔案第 {line:,} 行起，有 {count:,} 列含有以引號括住且跨越多行的儲存格。若資料列有缺少，請檢查該處是否有多餘的引號。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a cell that is too long. Check the delimiter.</source>
   <translation>「{name}」第 {line:,} 行有過長的儲存格。請檢查分隔符號。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no header, so its first row was read as data.</source>
   <translation>表格沒有標題列，因此第一列已讀取為資料。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} above the table, from row {row:,} of the file: “{text}”.</source>
   <translation>已略過表格上方的 {count:,} 列，從檔案第 {row:,} 列起：「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of remarks or repeated names inside the table, from row {row:,} of the file: “{text}”.</source>
   <translation>已略過表格中 {count:,} 列備註或重複的欄位名稱，從檔案第 {row:,} 列起：「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} below the table, from row {row:,} of the file: “{text}”.</source>
   <translation>已略過表格下方的 {count:,} 列，從檔案第 {row:,} 列起：「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Took {count:,} {count:row|rows} above the names as part of the header, from row {row:,} of the file: “{text}”.</source>
   <translation>已將欄位名稱上方的 {count:,} 列視為標題的一部分，從檔案第 {row:,} 列起：「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of units or descriptions under the names, from row {row:,} of the file: “{text}”.</source>
   <translation>已略過欄位名稱下方的 {count:,} 列單位或說明，從檔案第 {row:,} 列起：「{text}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} too few cells, from row {row:,} of the file. The last ones count as missing.</source>
   <translation>從檔案第 {row:,} 列起，有 {count:,} 列的儲存格不足，末尾缺少的部分視為遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a value past the last named column, from row {row:,} of the file. Check that no cells have shifted there.</source>
   <translation>從檔案第 {row:,} 列起，有 {count:,} 列在最後一個具名欄位之後還有值。請檢查該處的儲存格是否錯位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,}, “{label}”, is a total or an average of the others. It stays in the table and is not clustered.</source>
   <translation>資料第 {row:,} 列「{label}」是其他列的合計或平均，會留在表格中，但不參與分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,} is the sum of the others. It stays in the table and is not clustered.</source>
   <translation>資料第 {row:,} 列是其他列的總和，會留在表格中，但不參與分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} rows are totals or subtotals, from data row {row:,}, “{label}”. They stay in the table and are not clustered.</source>
   <translation>從資料第 {row:,} 列「{label}」起，有 {count:,} 列是合計或小計，會留在表格中，但不參與分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or is not a workbook. If it is a zip archive, unpack it first.</source>
   <translation>「{name}」已損毀或不是活頁簿。若是 zip 壓縮檔，請先解壓縮。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is protected by a password. Save a copy without one.</source>
   <translation>「{name}」受密碼保護。請另存一份沒有密碼的副本。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would unpack to more than the limit of {limit:,} MB.</source>
   <translation>「{name}」解壓縮後會超過 {limit:,} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” has more than the limit of {limit:,} cells.</source>
   <translation>「{name}」有工作表超過 {limit:,} 個儲存格的上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” reaches over {rows:,} rows and {columns:,} columns, which is far more than the file holds. Copy the table to a new workbook.</source>
   <translation>「{name}」有工作表的範圍達 {rows:,} 列、{columns:,} 欄，遠超過檔案的實際內容。請將表格複製到新的活頁簿。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no sheet “{sheet}”. Its sheets are: {known}.</source>
   <translation>「{name}」沒有工作表「{sheet}」。現有的工作表：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {count:,} sheets, “{sheet}” was read.</source>
   <translation>共有 {count:,} 張工作表，已讀取「{sheet}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {formulas:,} {formulas:formula|formulas} with no saved {formulas:value|values}, {formulas:in|starting in} cell {cell}. To get the values, open the file in Excel or LibreOffice, save it, and read it again.</source>
   <translation>「{name}」有 {formulas:,} 個公式沒有儲存計算結果，最先出現在儲存格 {cell}。若要取得這些值，請用 Excel 或 LibreOffice 開啟檔案，儲存後再重新讀取。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mixes units, as in “{cell}” and “{other}”</source>
   <translation>混用了不同單位，例如「{cell}」與「{other}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>lists several choices in one cell, such as “{cell}”</source>
   <translation>在同一儲存格中列出多個選項，例如「{cell}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds formulas with no saved values</source>
   <translation>含有未儲存計算結果的公式</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds times of day</source>
   <translation>含有一天中的時刻</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>欄位「{column}」有 {count:,} 個儲存格無法讀取為數值，已視為遺漏值，最先出現的是第 {row:,} 列（檔案第 {line:,} 列）的「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a date and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>欄位「{column}」有 {count:,} 個儲存格無法讀取為日期，已視為遺漏值，最先出現的是第 {row:,} 列（檔案第 {line:,} 列）的「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}.</source>
   <translation>欄位「{column}」中的「{cell}」已讀取為 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more columns.</source>
   <translation>欄位「{column}」中的「{cell}」已讀取為 {value}，另有 {count:,} 個欄位也是如此。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>欄位「{column}」的數值前後帶有文字：「{cell}」已讀取為 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” and {count:,} more have numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>欄位「{column}」及另外 {count:,} 個欄位的數值前後帶有文字：「{cell}」已讀取為 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” was read in hours: “{cell}” is {value}.</source>
   <translation>欄位「{column}」已以小時為單位讀取：「{cell}」即 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has both fractions and typed percentages. To put them on one scale, “{cell}” was read as {value}.</source>
   <translation>欄位「{column}」同時有小數與手動輸入的百分比。為了統一尺度，「{cell}」已讀取為 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the day first, as {date}.</source>
   <translation>欄位「{column}」中的「{cell}」已依先日後月的順序讀取為 {date}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the month first, as {date}.</source>
   <translation>欄位「{column}」中的「{cell}」已依先月後日的順序讀取為 {date}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>number</source>
   <translation>數值</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>ordered scale</source>
   <translation>順序量表</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes/no</source>
   <translation>是/否</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>category</source>
   <translation>分類</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>date</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>id</source>
   <translation>識別碼</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>text</source>
   <translation>文字</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds text, such as “{cell}”</source>
   <translation>含有文字，例如「{cell}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no values</source>
   <translation>沒有任何值</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the same value in every row</source>
   <translation>每一列的值都相同</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>looks like an id or a row number</source>
   <translation>看起來是識別碼或列號</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no name and few values</source>
   <translation>沒有名稱，值也很少</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds dates</source>
   <translation>含有日期</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a spreadsheet's serial numbers for dates</source>
   <translation>含有試算表的日期序號</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds years</source>
   <translation>含有年份</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a part of a date</source>
   <translation>含有日期的一部分</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds map coordinates</source>
   <translation>含有地圖座標</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is there for going on in three dimensions</source>
   <translation>是留待延伸到三維時使用的</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the known classes</source>
   <translation>記錄的是已知類別</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the outcome that a model would predict</source>
   <translation>記錄的是模型要預測的結果</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>was added by an export of earlier clusters</source>
   <translation>是先前匯出分群結果時加入的</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds numbers that stand for categories</source>
   <translation>含有代表分類的數字</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds yes or no</source>
   <translation>記錄的是「是」或「否」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is either ticked or blank</source>
   <translation>只有勾選或空白兩種情形</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from “{first}” to “{last}”</source>
   <translation>含有從「{first}」到「{last}」的答案</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from {low} to {high}</source>
   <translation>含有 {low} 到 {high} 的答案</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is missing in {share:.0%} of the rows</source>
   <translation>在 {share:.0%} 的列中有遺漏</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is often blank and never 0, so a blank counts as 0</source>
   <translation>常為空白且從不為 0，因此空白以 0 計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is declared so in the file</source>
   <translation>在檔案中即如此宣告</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is marked in the file as not for analysis</source>
   <translation>在檔案中標示為不供分析</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the role that you chose</source>
   <translation>採用您指定的角色</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is not used: it {reason}.</source>
   <translation>未使用欄位「{column}」：此欄位{reason}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{codes} {count:is|are} taken to mean “no answer”, and {count:counts|count} as missing in: {columns}.</source>
   <translation>下列欄位中的 {codes} 視為「未作答」，並當作遺漏值：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:answer|answers} such as “{cell}” {count:has|have} no place on a scale, and {count:counts|count} as missing.</source>
   <translation>「{cell}」等 {count:,} 個回答無法排入量尺，因此視為遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Blank cells count as 0 in: {columns}.</source>
   <translation>下列欄位的空白儲存格以 0 計：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} of the {rows:,} rows {count:is|are} hidden in the workbook.</source>
   <translation>{rows:,} 列中有 {count:,} 列在活頁簿中是隱藏的。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is clustered as numbers, though they may stand for categories. If they do, add --role {column}=category.</source>
   <translation>欄位「{column}」以數值分群，但這些數字可能代表分類。若是如此，請加上 --role {column}=category。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a number.</source>
   <translation>欄位「{column}」沒有可讀取為數值的儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a date.</source>
   <translation>欄位「{column}」沒有可讀取為日期的儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} different values, and a yes/no column has two.</source>
   <translation>欄位「{column}」有 {count:,} 種不同的值，但「是/否」欄位應有兩種。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is taken for an id or text. Give it another role first.</source>
   <translation>欄位「{column}」被視為識別碼或文字。請先為它指定其他角色。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit:,} different values.</source>
   <translation>欄位「{column}」有超過 {limit:,} 種不同的值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no numbers, so it can have no missing codes.</source>
   <translation>欄位「{column}」不含數值，因此無法設定遺漏值代碼。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no amounts to take the logarithm of.</source>
   <translation>欄位「{column}」沒有可取對數的數量。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reshaping the table</source>
   <translation>正在重塑表格</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>transactions</source>
   <translation>交易次數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>invoice lines</source>
   <translation>明細筆數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>refunds</source>
   <translation>退款筆數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>spending</source>
   <translation>消費金額</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>total {column}</source>
   <translation>{column}合計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mean {column}</source>
   <translation>{column}平均</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>days since last</source>
   <translation>距上次交易天數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: other {by}</source>
   <translation>{column}：其他{by}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>name</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>row {number}</source>
   <translation>第 {number} 列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} share</source>
   <translation>{column}占比</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the ids that the rows were grouped by</source>
   <translation>含有用來彙總各列的識別碼</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows that were grouped</source>
   <translation>是被彙總的列數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the different values of “{column}”</source>
   <translation>是「{column}」相異值的個數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows with a negative amount</source>
   <translation>是金額為負的列數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}”</source>
   <translation>是「{column}」的合計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}”</source>
   <translation>是「{column}」的平均</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}” for one transaction</source>
   <translation>是每筆交易「{column}」的平均</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the days since the last “{column}”</source>
   <translation>是距最後一個「{column}」的天數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” where “{by}” is “{level}”</source>
   <translation>是「{by}」為「{level}」時「{column}」的合計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” for all other values of “{by}”</source>
   <translation>是「{by}」為其他值時「{column}」的合計</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has one value for each id, and was kept as it is</source>
   <translation>對每個識別碼只有一個值，因此原樣保留</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the names that the columns had before transposing</source>
   <translation>含有轉置前各欄位的名稱</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is “{top}” divided by “{bottom}”</source>
   <translation>是「{top}」除以「{bottom}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the share of “{column}” in the total of {count:,} columns</source>
   <translation>是「{column}」在 {count:,} 個欄位合計中的占比</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is clustered as a share of its row’s total</source>
   <translation>以占該列合計的比例參與分群</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Before reshaping: {note}</source>
   <translation>重塑之前：{note}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} that had been left out {count:is|are} not used.</source>
   <translation>先前已排除的 {count:,} 列未被使用。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{rows:,} {rows:row|rows} became {count:,}, one for each “{column}”.</source>
   <translation>{rows:,} 列已彙總成 {count:,} 列，每個「{column}」一列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} left out.</source>
   <translation>有 {count:,} 列沒有「{column}」，已排除。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} after {date} {count:is|are} left out.</source>
   <translation>{date} 之後的 {count:,} 列已排除。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days are counted up to {date}.</source>
   <translation>天數計算至 {date}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new rows cover {now:,} {now:day|days} and the clustered ones covered {then:,}, so their counts and totals are not comparable.</source>
   <translation>新的列涵蓋 {now:,} 天，而分群的列涵蓋 {then:,} 天，因此次數與合計無法相比。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:counts|count} in all but the days since the last date.</source>
   <translation>有 {count:,} 列沒有「{column}」，除了距最後日期的天數之外都會計入。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} counted, but not in totals and means.</source>
   <translation>有 {count:,} 列沒有「{column}」，會計入次數，但不計入合計與平均。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In “{column}”, these are read as amounts and not as “no answer”: {codes}.</source>
   <translation>在「{column}」中，下列值視為數值而非「未作答」：{codes}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A row’s spending is “{quantity}” times “{price}”.</source>
   <translation>每列的消費金額是「{quantity}」乘以「{price}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows with the same “{column}” count as one transaction.</source>
   <translation>「{column}」相同的列算作一筆交易。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is repeated on the rows of each “{invoice}”, so it is counted once for each.</source>
   <translation>「{column}」在同一「{invoice}」的各列中重複，因此各只計算一次。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To add it up by “{by}”, “{column}” is split evenly among its rows. A price times a quantity would be exact.</source>
   <translation>為了依「{by}」加總，「{column}」會平均分攤到各列。使用單價乘以數量才會精確。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount. Such refunds lower the totals, and count as transactions.</source>
   <translation>有 {count:,} 列的金額為負。這類退款會使合計減少，並算作交易。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, or none of the {limit:,} that have their own column. One more column adds them up.</source>
   <translation>有 {count:,} 列沒有「{column}」，或不屬於擁有專屬欄位的 {limit:,} 個值。另以一個欄位加總。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a “{column}” that is new or blank, and {count:counts|count} only in the overall total.</source>
   <translation>有 {count:,} 列的「{column}」是新值或空白，只計入總合計。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No new row has these values of “{column}”, so they count as 0: {names}.</source>
   <translation>新的列中沒有「{column}」的下列值，因此以 0 計：{names}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column differs|columns differ} between the rows of one id, and {count:is|are} left out: {columns}.</source>
   <translation>有 {count:,} 個欄位在同一識別碼的各列間不同，已排除：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The transposed table has {rows:,} {rows:row|rows} of {count:,} {count:value|values}.</source>
   <translation>轉置後的表格有 {rows:,} 列，每列 {count:,} 個值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column holds|columns hold} no measurements, and {count:is|are} left out: {columns}.</source>
   <translation>有 {count:,} 個欄位不含測量值，已排除：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:name repeats|names repeat}. Later columns are numbered, as in “{name} (2)”.</source>
   <translation>有 {count:,} 個名稱重複。後面的欄位會加上編號，如「{name} (2)」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new column is “{name}”.</source>
   <translation>新欄位是「{name}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is 0 in {count:,} {count:row|rows}, where “{name}” is missing.</source>
   <translation>有 {count:,} 列的「{column}」為 0，其「{name}」為遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The {count:,} new columns of shares are clustered in place of the amounts.</source>
   <translation>以 {count:,} 個新的占比欄位取代原數值進行分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no total above 0, and so no shares.</source>
   <translation>有 {count:,} 列的合計不大於 0，因此沒有占比。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In the shares of {count:,} {count:row|rows}, a missing cell counts as 0.</source>
   <translation>在 {count:,} 列的占比中，遺漏的儲存格以 0 計。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount, and so a share below 0.</source>
   <translation>有 {count:,} 列含負值，因此有小於 0 的占比。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table would have {count:,} columns, and the limit is {limit:,}.</source>
   <translation>表格將有 {count:,} 個欄位，而上限是 {limit:,}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be reshaped as the clustered table was, because it lacks {columns}. It has: {known}.</source>
   <translation>「{name}」缺少 {columns}，無法比照分群的表格重塑。它有：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no values to group the rows by.</source>
   <translation>欄位「{column}」沒有可用來彙總各列的值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” can only be used together with a column of amounts.</source>
   <translation>「{column}」只能與金額欄位一起使用。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days can only be counted with a column of dates.</source>
   <translation>需要日期欄位才能計算天數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row is as early as {date}. The first date is {first}.</source>
   <translation>沒有任何列在 {date} 或之前。最早的日期是 {first}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no column of numbers that could become a row.</source>
   <translation>表格沒有可轉成列的數值欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Shares need two or more columns.</source>
   <translation>占比需要兩個以上的欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would be missing in every row, as there is nothing to divide by.</source>
   <translation>沒有可用的除數，「{name}」在每一列都會是遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are no points yet. Paint some, type them in the table, or open a file.</source>
   <translation>還沒有資料點。請繪製一些點、在表格中輸入，或開啟檔案。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no numeric column to cluster.</source>
   <translation>「{name}」沒有可供分群的數值欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column is chosen. Choose at least one numeric column.</source>
   <translation>尚未選擇欄位。請至少選擇一個數值欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every numeric column looks like an id. Name those to use with --columns.</source>
   <translation>所有數值欄位看起來都是識別碼。請以 --columns 指定要使用的欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no column “{column}”. The columns are: {known}.</source>
   <translation>沒有欄位「{column}」。現有的欄位：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is named twice.</source>
   <translation>欄位「{column}」指定了兩次。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” cannot be clustered: it {reason}.</source>
   <translation>欄位「{column}」無法用於分群：此欄位{reason}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row has a missing value in the chosen columns.</source>
   <translation>每一列在所選欄位中都有遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has values beyond ±1e150, too large to square.</source>
   <translation>欄位「{column}」有超出 ±1e150 的值，太大而無法計算平方。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” varies by under 1e-140, too little to square.</source>
   <translation>欄位「{column}」的變動小於 1e-140，太小而無法計算平方。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} filled with the median.</source>
   <translation>已用中位數填補 {count:,} 個遺漏值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with a missing value {count:was|were} left out.</source>
   <translation>已排除有遺漏值的 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with no values {count:was|were} left out.</source>
   <translation>已排除完全沒有值的 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} constant {count:column counts|columns count} for nothing{count::|, such as} “{column}”.</source>
   <translation>有 {count:,} 個常數欄位對分群沒有作用，例如「{column}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there are no principal components.</source>
   <translation>所有列都相同，因此沒有主成分。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} left out of the clustering.</source>
   <translation>有 {count:,} 列已排除，不參與分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is left out. Put some back, or undo.</source>
   <translation>所有列都被排除了。請放回一些列，或復原。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} taken as 0.</source>
   <translation>已將 {count:,} 個遺漏值視為 0。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} skewed {count:column is|columns are} clustered by the logarithm: {columns}.</source>
   <translation>有 {count:,} 個偏態欄位取對數後分群：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} one value in most rows, and {count:counts|count} for less: {columns}.</source>
   <translation>有 {count:,} 個欄位在大多數列的值相同，因此權重較低：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} a small group far from the rest, and {count:is|are} scaled by the spread of the other rows: {columns}.</source>
   <translation>有 {count:,} 個欄位含有遠離其餘資料的小群組，因此依其他列的分散程度縮放：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is an outlier|rows are outliers}, far from all the others: {count:row|rows} {rows}. Outliers get the nearest cluster, but do not shape the clusters.</source>
   <translation>有 {count:,} 列是遠離其他各列的離群值（列號：{rows}）。離群值會歸入最近的群集，但不影響群集的形成。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} clustered columns.</source>
   <translation>此檢視至少需要 {count} 個用於分群的欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} rows.</source>
   <translation>此檢視至少需要 {count} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>PC{number} ({share:.1%} of the variance)</source>
   <translation>PC{number}（解釋變異 {share:.1%}）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is not clustered, so centers have no place in this view.</source>
   <translation>「{column}」未用於分群，因此這個檢視無法顯示中心。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Random height, to keep points apart</source>
   <translation>隨機高度，避免資料點重疊</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE {number}</source>
   <translation>t-SNE {number}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding each row's neighbors…</source>
   <translation>正在尋找每一列的鄰近點…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placing the other rows on the map…</source>
   <translation>正在將其餘資料列放到映射圖上…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Unfolding the map…</source>
   <translation>正在展開映射圖…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE keeps similar rows together, but the sizes of groups and the gaps between them mean little. The clusters are not computed from this map.</source>
   <translation>t-SNE 會讓相似的資料列聚在一起，但各群的大小與群間距離沒有太大意義。群集並非由這張圖算出。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map is made from {count:,} random rows. The others are placed beside the most similar of those.</source>
   <translation>映射圖由隨機抽出的 {count:,} 列製成，其餘資料列放在其中最相似者的旁邊。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map was stopped before it was finished. Choose t-SNE again to go on.</source>
   <translation>映射圖尚未完成就已停止。再選一次 t-SNE 即可繼續。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A t-SNE map has no place for centers, regions, circles or new rows. Choose another view.</source>
   <translation>t-SNE 映射圖上無法放置中心、區域、圓或新資料。請選擇其他檢視。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be from {low:,} to {high:,}, not {value}.</source>
   <translation>{name} 必須介於 {low:,} 到 {high:,} 之間，不能是 {value}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be one of {choices}, not “{value}”.</source>
   <translation>{name} 必須是 {choices} 其中之一，不能是「{value}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".</source>
   <translation>無法將「{text}」讀取為中心。請寫成 --centers="11,7;3,9" 的形式。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} has {found} {found:value|values}, for the columns {known}.</source>
   <translation>中心 {center} 有 {found} 個值，但欄位為 {known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} is too far from the data to measure distances to it.</source>
   <translation>中心 {center} 離資料太遠，無法計算距離。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a number.</source>
   <translation>「{text}」不是數值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit:,} cells can be copied at once.</source>
   <translation>一次最多只能複製 {limit:,} 個儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Only numbers can be pasted into cells, and only in a column of numbers.</source>
   <translation>儲存格只能貼上數值，且只能貼在數值欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some of the pasted cells lie beyond the numeric columns, and were left out.</source>
   <translation>部分貼上的儲存格超出數值欄位的範圍，已略過。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{option} has no effect {when}.</source>
   <translation>{option} 在此情況下沒有作用：{when}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>-k is {k}, but --centers gives {count} {count:center|centers}.</source>
   <translation>-k 為 {k}，但 --centers 指定了 {count} 個中心。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>More than one method fits {options}. Choose one with --method: {known}.</source>
   <translation>有多種方法適用於 {options}。請用 --method 選擇其一：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} too few to judge the number of clusters. Give it: tick Keep k, or use -k in a command.</source>
   <translation>{count:,} 列太少，無法判斷群集數。請勾選保留 k，或在指令中使用 -k。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the number of clusters with -k, or the starting centers with --centers.</source>
   <translation>請以 -k 指定群集數，或以 --centers 指定起始中心。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}.</source>
   <translation>無法分成 {k:,} 個群集：相異的資料只有 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit} runs can be pinned. Unpin one first.</source>
   <translation>最多只能釘選 {limit} 次執行。請先取消釘選其中一個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} lost its points and moved to the farthest row.</source>
   <translation>中心 {center} 失去所有點，已移到最遠的一列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped at the limit of {limit:,} {limit:iteration|iterations}.</source>
   <translation>已達 {limit:,} 次迭代的上限而停止。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped when no center moved farther than {tol:g}.</source>
   <translation>所有中心的移動都不超過 {tol:g}，因此停止。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is not enough memory for this. Use fewer rows or columns.</source>
   <translation>記憶體不足。請減少列數或欄數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Something went wrong, and your data is unchanged. {reason}</source>
   <translation>發生錯誤，您的資料並未變更。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} of the clusters {count:is|are} empty.</source>
   <translation>有 {count} 個群集是空的。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Here centers are placed in the embedding. Step on until the points fly there.</source>
   <translation>這裡的中心要放在嵌入空間。請繼續前進，直到資料點飛入嵌入空間。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Chosen: {options}. {reason}</source>
   <translation>已選擇：{options}。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--centers cannot be used with --method {method}, which has no centers in the data's units.</source>
   <translation>--method {method} 沒有以資料單位表示的中心，因此不能使用 --centers。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is noise, so there are no clusters.</source>
   <translation>每一列都是雜訊，因此沒有任何群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} of noise.</source>
   <translation>分數不含 {count:,} 列雜訊。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Not reached yet</source>
   <translation>尚未到達</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} not reached yet.</source>
   <translation>分數不含尚未到達的 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined for one cluster, as there is no other to compare with.</source>
   <translation>只有一個群集時沒有比較的對象，因此沒有定義。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined when every row is a cluster of its own.</source>
   <translation>每一列都自成一個群集時沒有定義。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no silhouette. {reason}</source>
   <translation>無法計算輪廓係數。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To save time, each resample has only {rows:,} rows, so stability may be understated.</source>
   <translation>為了節省時間，每個重抽樣本只有 {rows:,} 列，因此穩定性可能被低估。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouettes are estimated from about {rows:,} rows, drawn from every cluster.</source>
   <translation>輪廓係數是從各群集抽出共約 {rows:,} 列估計而得。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Manhattan distance.</source>
   <translation>輪廓係數使用曼哈頓距離。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Gower distance.</source>
   <translation>輪廓係數使用 Gower 距離。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {count:,}, the number of distinct rows.</source>
   <translation>k 最多到 {count:,}，也就是相異資料的列數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit} different values, too many for classes.</source>
   <translation>欄位「{column}」有超過 {limit} 種不同的值，太多而無法當作類別。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has a known class.</source>
   <translation>沒有任何一列有已知類別。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear: the points thin out between all neighboring clusters.</source>
   <translation>k = {k} 很明確：所有相鄰群集之間的點都很稀疏。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} fits best, though not every boundary is sharp.</source>
   <translation>k = {k} 最合適，但並非每條界線都分明。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear. The groups also gather into fewer, at k = {others}.</source>
   <translation>k = {k} 很明確。這些群組也可以合併成較少的群，即 k = {others}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is a close call. k = {k} is better supported than k = {others}.</source>
   <translation>難分高下。k = {k} 的證據比 k = {others} 稍強。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries divide the rows.</source>
   <translation>各列之間沒有分明的界線。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} {count:point is|points are} too few to judge the number of groups.</source>
   <translation>{count} 個點太少，無法判斷群組的數量。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but k was tried only up to {most}.</source>
   <translation>似乎有 {k} 個群組，但 k 只試到 {most}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This method only splits off a few stray rows, at every k up to {most}.</source>
   <translation>在 {most} 以內的每個 k，此方法都只分出少數零散的列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The groups are not round, and this method cuts through them. {method} follows their shapes.</source>
   <translation>群組不是圓形的，這個方法會把它們切開。{method} 能順著它們的形狀分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but this method does not keep them all apart. {method} follows their shapes.</source>
   <translation>看起來有 {k} 個群組，但這個方法無法把它們全部分開。{method} 能順著它們的形狀分群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k} segments are the most stable</source>
   <translation>分成 {k} 個區隔最穩定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Beyond a split in two, {k} segments are the most stable</source>
   <translation>除了一分為二之外，分成 {k} 個區隔最穩定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {low} to {high} segments with none tiny, {k} are the most stable</source>
   <translation>在沒有極小區隔的 {low} 到 {high} 個分法中，{k} 個最穩定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries.</source>
   <translation>沒有分明的界線。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There may be no groups: structureless data divides about as well, so any k is only a convenient division.</source>
   <translation>可能沒有群組：沒有結構的資料也能分得差不多好，因此任何 k 都只是方便的分法。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows.</source>
   <translation>{finding}{choice}，最小的占 {share} 的列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} also works.</source>
   <translation>{finding}{choice}，最小的占 {share} 的列；{first} 個也可行。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} and {second} also work.</source>
   <translation>{finding}{choice}，最小的占 {share} 的列；{first} 個和 {second} 個也可行。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows, but even they change from sample to sample.</source>
   <translation>{finding}{choice}，最小的占 {share} 的列，但連它們也會隨樣本改變。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Each k was tried on a sample of {rows:,} rows.</source>
   <translation>每個 k 都是在 {rows:,} 列的樣本上嘗試。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The stability is estimated from samples of {rows:,} rows.</source>
   <translation>穩定性是由 {rows:,} 列的樣本估計。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {k}. {reason}</source>
   <translation>k 到 {k} 為止。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{method} finds the number of clusters itself. Use “cluster”, or one of: {known}.</source>
   <translation>{method} 會自行決定群集數。請使用「cluster」，或下列之一：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Making the data</source>
   <translation>正在產生資料</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the data</source>
   <translation>正在準備資料</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Getting the engine ready</source>
   <translation>正在準備運算引擎</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Searching for a lower inertia</source>
   <translation>正在搜尋更低的群內平方和</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Working out the silhouettes</source>
   <translation>正在計算輪廓係數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying k = {k}</source>
   <translation>正在嘗試 k = {k}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Testing k = {k} on resamples</source>
   <translation>正在以重抽樣本檢驗 k = {k}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Looking for the range of k</source>
   <translation>正在尋找 k 的範圍</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Mapping the starts</source>
   <translation>正在繪製起點地圖</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the starting centers</source>
   <translation>正在選擇起始中心</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying start {number} of {count}</source>
   <translation>正在嘗試起點 {number}/{count}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iteration {iteration:,}</source>
   <translation>第 {iteration:,} 次迭代</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Describing the clusters</source>
   <translation>正在描述群集</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A center counts each missing cell as the value that it was filled with.</source>
   <translation>計算中心時，遺漏的儲存格以填補的值計。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>On a log scale, a center is a typical value and not the plain mean.</source>
   <translation>在對數尺度上，中心是代表值，而不是一般的平均數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These are ordinary means of the values in the file. They skip missing cells, and count each outlier in its cluster.</source>
   <translation>這些是檔案中數值的一般平均數。略過遺漏的儲存格，並將離群值計入所屬的群。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All labeled rows</source>
   <translation>所有已標記的列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows labeled</source>
   <translation>已標記的列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{setting} (clustered file)</source>
   <translation>{setting}（分群所用的檔案）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merged by hand: the method’s {found:,} clusters make {count:,}</source>
   <translation>手動合併：方法的 {found:,} 個群集成為 {count:,} 個</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:merge is|merges are} not applied, because the method no longer finds the clusters that were merged.</source>
   <translation>方法已找不到先前合併的群集，因此有 {count:,} 項合併未套用。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The segments that you merged are apart again. Undo brings them back.</source>
   <translation>您合併的區隔已再度分開。復原即可恢復合併。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster with no rows cannot be merged.</source>
   <translation>沒有任何列的群集無法合併。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Listing the rows</source>
   <translation>正在列出資料列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” could be “{first}” or “{second}”. Type more of the name.</source>
   <translation>「{text}」可能是「{first}」或「{second}」。請輸入更完整的名稱。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column has “{text}” in its name.</source>
   <translation>沒有名稱含「{text}」的欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a date such as 2024-12-31.</source>
   <translation>「{text}」不是 2024-12-31 這類格式的日期。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column}</source>
   <translation>{column}高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column}</source>
   <translation>{column}低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Late {column}</source>
   <translation>{column}晚</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Early {column}</source>
   <translation>{column}早</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: no</source>
   <translation>{column}：否</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very high {column}</source>
   <translation>{column}很高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very low {column}</source>
   <translation>{column}很低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly high {column}</source>
   <translation>{column}偏高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly low {column}</source>
   <translation>{column}偏低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Higher {column}</source>
   <translation>{column}較高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Lower {column}</source>
   <translation>{column}較低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column} and {other}</source>
   <translation>{column}與{other}高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column} and {other}</source>
   <translation>{column}與{other}低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Inner group</source>
   <translation>內圈群組</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Middle group</source>
   <translation>中圈群組</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Outer group</source>
   <translation>外圈群組</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very high {column}</source>
   <translation>{first}、{column}很高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very low {column}</source>
   <translation>{first}、{column}很低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly high {column}</source>
   <translation>{first}、{column}偏高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly low {column}</source>
   <translation>{first}、{column}偏低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, higher {column}</source>
   <translation>{first}、{column}較高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, lower {column}</source>
   <translation>{first}、{column}較低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, high {column}</source>
   <translation>{first}、{column}高</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, low {column}</source>
   <translation>{first}、{column}低</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, late {column}</source>
   <translation>{first}、{column}晚</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, early {column}</source>
   <translation>{first}、{column}早</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: yes</source>
   <translation>{first}、{column}：是</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: no</source>
   <translation>{first}、{column}：否</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Near the average</source>
   <translation>接近平均</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}”</source>
   <translation>{column} 為「{level}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is not “{level}”</source>
   <translation>{column} 不為「{level}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or above</source>
   <translation>{column} 為「{level}」以上</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or below</source>
   <translation>{column} 為「{level}」以下</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is from “{level}” to “{last}”</source>
   <translation>{column} 為「{level}」到「{last}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first} and {second}</source>
   <translation>{first} 且 {second}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No short rule sets this cluster apart.</source>
   <translation>沒有簡短的規則能區別這個群集。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, and {precision:.1%} of the rows it picks belong.</source>
   <translation>對所有列的準確率為 {accuracy:.1%}。可找出此群集 {recall:.1%} 的列，而挑出的列中有 {precision:.1%} 確實屬於此群集。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The percentages in “{column}” were put on the clustered file's scale.</source>
   <translation>「{column}」的百分比已換算成分群所用檔案的尺度。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (log scale)</source>
   <translation>{column}（對數）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Writing “{name}”</source>
   <translation>正在寫入「{name}」</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged.</source>
   <translation>無法寫入「{name}」：{reason}。原有的同名檔案不受影響。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Canceled. No file was changed.</source>
   <translation>已取消。沒有變更任何檔案。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It was too late to cancel the first file, which was written. Those after it were not.</source>
   <translation>來不及取消第一個檔案，已寫入。之後的檔案沒有寫入。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>it is not an ordinary file</source>
   <translation>這不是一般檔案</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is where the data came from. Choose another name.</source>
   <translation>「{name}」是資料的來源檔案。請選擇其他名稱。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what to write to “{name}”. End its name with one of {endings}.</source>
   <translation>無法判斷「{name}」要寫成什麼格式。請使用下列其中一種副檔名：{endings}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project.</source>
   <translation>「{name}」已損毀，或不是 Centroid Lab 專案。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project: “{part}” is missing or wrong.</source>
   <translation>「{name}」已損毀，或不是 Centroid Lab 專案：「{part}」遺失或有誤。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was saved by a newer Centroid Lab, in format {version}. This one reads formats up to {known}. Update Centroid Lab to open it.</source>
   <translation>「{name}」是由較新版的 Centroid Lab 以格式 {version} 儲存的，目前的版本最高只能讀取格式 {known}。請更新 Centroid Lab 後再開啟。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” uses the method “{method}”, which this Centroid Lab does not have. Update Centroid Lab to open it.</source>
   <translation>「{name}」使用了此 Centroid Lab 沒有的方法「{method}」。請更新 Centroid Lab 後再開啟。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds more than the limit of {limit:,} MB for a project.</source>
   <translation>「{name}」的內容超過專案 {limit:,} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was changed by another window or program since this window last opened or saved it.</source>
   <translation>「{name}」在此視窗上次開啟或儲存之後，已被其他視窗或程式變更。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Your work was not saved. {reason}</source>
   <translation>您的工作並未儲存。{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds names, pins or edited data that replacing it would lose. Choose another name, or add --force.</source>
   <translation>「{name}」含有名稱、釘選或編輯過的資料，取代後將會遺失。請改用其他名稱，或加上 --force。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A saved run did not match the project’s data and was not used. What is shown was computed from the data.</source>
   <translation>儲存的執行結果與專案的資料不符，因此未採用。目前顯示的是依資料重新計算的結果。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--log names “{column}”, which is not a clustered column of amounts.</source>
   <translation>--log 指定的「{column}」不是用於分群的數量欄位。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has {rows:,} rows, and a sheet holds {limit:,} below its header. Export as CSV.</source>
   <translation>表格有 {rows:,} 列，但工作表在標題列下方只能容納 {limit:,} 列。請匯出為 CSV。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The export has {columns:,} columns, and a sheet holds {limit:,}. Export as CSV.</source>
   <translation>匯出的內容有 {columns:,} 欄，但工作表只能容納 {limit:,} 欄。請匯出為 CSV。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has a cell of more than {limit:,} characters, which is all that a sheet’s cell holds. Export as CSV.</source>
   <translation>欄位「{column}」有儲存格超過 {limit:,} 個字元，超出工作表儲存格的上限。請匯出為 CSV。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster</source>
   <translation>群集</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster name</source>
   <translation>群集名稱</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance</source>
   <translation>距離</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance to {number}</source>
   <translation>到中心 {number} 的距離</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>filled cells</source>
   <translation>填補的儲存格</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>outlier</source>
   <translation>離群值</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (not clustered)</source>
   <translation>{column}（未用於分群）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>size</source>
   <translation>大小</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>what sets it apart</source>
   <translation>主要特色</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule</source>
   <translation>規則</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s accuracy</source>
   <translation>規則的準確率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s precision</source>
   <translation>規則的精確率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s recall</source>
   <translation>規則的召回率</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>stability</source>
   <translation>穩定性</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>verdict</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>setting</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Profiles</source>
   <translation>群集概況</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All clustered rows</source>
   <translation>所有已分群的列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Missing-value code</source>
   <translation>遺漏值代碼</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows clustered</source>
   <translation>分群的列數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Clustered column</source>
   <translation>用於分群的欄位</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iterations taken</source>
   <translation>實際迭代次數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Note</source>
   <translation>附註</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Made with</source>
   <translation>製作工具</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (by its logarithm)</source>
   <translation>{column}（取對數）</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placed by hand, then improved</source>
   <translation>手動放置後再改善</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Replayed from the Starts tab</source>
   <translation>從「起點」分頁重播</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Found while choosing k</source>
   <translation>選擇 k 時找到</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Checking the script’s steps</source>
   <translation>正在檢查指令碼的步驟</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Labeling the rows</source>
   <translation>正在標記資料列</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a project. Make one with cluster --out NAME.centroid.</source>
   <translation>「{name}」不是專案。請以 cluster --out NAME.centroid 建立專案。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” lacks the clustered {count:column|columns} {columns}. Its columns are: {known}.</source>
   <translation>「{name}」缺少用於分群的欄位 {columns}。現有的欄位：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” of “{name}” holds cells such as “{cell}”, and none of the kind that was clustered.</source>
   <translation>「{name}」的欄位「{column}」含有「{cell}」這類儲存格，沒有任何一個與分群時的型別相同。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read and {count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}.</source>
   <translation>欄位「{column}」有 {count:,} 個儲存格無法讀取，已視為遺漏值，最先出現的是第 {row:,} 列的「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that {count:matches|match} no clustered category, such as “{cell}”.</source>
   <translation>欄位「{column}」有 {count:,} 個儲存格不符合分群時的任何分類，例如「{cell}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:value|values} with no logarithm, taken as the least that was clustered.</source>
   <translation>欄位「{column}」有 {count:,} 個值無法取對數，已改用分群時的最小值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as a lesson: {reason}</source>
   <translation>無法將「{name}」讀取為課程：{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a lesson: it is larger than {limit:,} bytes.</source>
   <translation>「{name}」不是課程：大小超過 {limit:,} 個位元組。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, key “{key}”: {reason}</source>
   <translation>「{name}」的鍵「{key}」：{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, step {step}, key “{key}”: {reason}</source>
   <translation>「{name}」步驟 {step} 的鍵「{key}」：{reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no such key. The keys here are {known}.</source>
   <translation>沒有這個鍵。此處可用的鍵：{known}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key is needed.</source>
   <translation>必須提供這個鍵。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key goes with “{other}”.</source>
   <translation>這個鍵必須搭配「{other}」使用。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a text in quotes, of 1 to {limit:,} characters.</source>
   <translation>請提供以引號括住的文字，長度為 1 到 {limit:,} 個字元。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a whole number, {low} or more.</source>
   <translation>請提供大於或等於 {low} 的整數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number, 0 or more.</source>
   <translation>請提供大於或等於 0 的數值。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Write true, or leave the key out.</source>
   <translation>請寫 true，或省略這個鍵。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choose one of {choices}.</source>
   <translation>請選擇 {choices} 其中之一。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number of half-steps, or “end”.</source>
   <translation>請提供半步的步數，或「end」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of different column names, each in quotes.</source>
   <translation>請提供不重複的欄位名稱清單，每個名稱都以引號括住。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of numbers, such as [1, 2].</source>
   <translation>請提供數值清單，例如 [1, 2]。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give lists of numbers that are equally long, such as [[1, 2], [3, 4]].</source>
   <translation>請提供長度相同的數值清單，例如 [[1, 2], [3, 4]]。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give keys and their values, such as k = 3, between curly brackets.</source>
   <translation>請在大括號內提供鍵與值，例如 k = 3。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Begin each step with a line [[step]].</source>
   <translation>每個步驟請以一行 [[step]] 開頭。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give exactly one of gallery, rows and file.</source>
   <translation>gallery、rows 與 file 必須擇一提供，且只能提供一個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give {count} {count:value|values}, one for each column.</source>
   <translation>請提供 {count} 個值，每個欄位一個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the name of a file in the lesson's own folder.</source>
   <translation>請提供課程所在資料夾中的檔案名稱。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The data has no column “{column}” that can be used here.</source>
   <translation>資料中沒有可在此使用的欄位「{column}」。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no cluster {cluster}, as k is {k}.</source>
   <translation>k 為 {k}，因此沒有群集 {cluster}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{field}” is not a live value with a format that suits it.</source>
   <translation>「{field}」不是即時值，或其格式不適用。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A curly bracket is not closed. Write it twice to show it.</source>
   <translation>有大括號沒有成對。若要顯示大括號，請連寫兩次。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This table is for k-means on up to {rows} rows, with k up to {k}.</source>
   <translation>此表格僅適用於最多 {rows} 列、k 不超過 {k} 的 k-means。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the lesson</source>
   <translation>正在準備課程</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The radius ε is {eps:.3g}, from the distances between rows.</source>
   <translation>根據資料列之間的距離，半徑 ε 為 {eps:.3g}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A core row has at least {count:,} {count:row|rows} within ε.</source>
   <translation>核心列在 ε 內至少有 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No radius splits the rows into clear groups.</source>
   <translation>沒有任何半徑能將資料列分成明顯的群組。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has {count:,} rows within ε = {eps:.3g}, so all are noise. Try a larger ε, or fewer min. samples.</source>
   <translation>沒有任何一列在 ε = {eps:.3g} 內有 {count:,} 列，因此全部都是雜訊。請加大 ε 或減少最少樣本數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These settings give {count:,} clusters, and the limit is {limit:,}. Try a larger ε, or more min. samples.</source>
   <translation>這些設定會產生 {count:,} 個群集，而上限是 {limit:,}。請加大 ε 或增加最少樣本數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} is not among the clustered rows, so it cannot be the start.</source>
   <translation>第 {row:,} 列不在分群的資料列中，因此不能作為起點。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the radius ε</source>
   <translation>正在選擇半徑 ε</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Counting each row's neighbors</source>
   <translation>正在計算各列的鄰點數</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Growing the clusters</source>
   <translation>正在擴展群集</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The minimum cluster size is {count:,}, from the number of rows.</source>
   <translation>最小群集大小為 {count:,}，由列數決定。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Density is measured over {count:,} {count:row|rows} (min. samples).</source>
   <translation>密度以 {count:,} 列測量（最少樣本數）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Min. samples is lowered to {count:,}, the number of rows.</source>
   <translation>最少樣本數已降為列數 {count:,}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster needs at least 2 rows, so the minimum size is 2.</source>
   <translation>群集至少需要 2 列，因此最小大小為 2。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some rows are equal, so distances under {step:.3g}, the step between values, count as that step.</source>
   <translation>有些列完全相同，因此小於數值間距 {step:.3g} 的距離都以該間距計算。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group: no split is clearer than chance would give.</source>
   <translation>這些列構成一個群組：沒有比偶然更明顯的分裂。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group, which never splits into two of {count:,} or more. Leave the minimum size automatic to allow a single cluster.</source>
   <translation>這些列構成一個群組，從未分成兩個至少有 {count:,} 列的群組。若要允許單一群集，請將最小大小設為自動。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows fall into more than {limit:,} groups. Raise the minimum cluster size.</source>
   <translation>這些列分成超過 {limit:,} 個群組。請提高最小群集大小。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merging the clusters</source>
   <translation>正在合併群集</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are more than {limit:,} distinct rows, so the tree is built on {count:,} representatives. Every other row goes with the nearest of them.</source>
   <translation>相異的列超過 {limit:,} 列，因此以 {count:,} 個代表列建立樹。其餘各列跟隨最近的代表列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The next merge has the same height as the last one, so other clusters would fit k = {k:,} equally well.</source>
   <translation>下一次合併與上一次高度相同，因此 k = {k:,} 也有同樣合適的其他分法。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The Gower distance compares the table's own cells, each column by its range.</source>
   <translation>Gower 距離比較表格中原本的儲存格，各欄以其全距為準。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Only complete rows can be medoids.</source>
   <translation>它會略過缺漏的儲存格，不使用填補的值。只有完整的列才能成為代表點。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Too few rows are complete, so a medoid may lack {count:,} {count:cell|cells}.</source>
   <translation>它會略過缺漏的儲存格，不使用填補的值。完整的列太少，因此代表點可能缺少 {count:,} 個儲存格。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Above {limit:,} rows, the medoids are sought in samples, so not every swap is tried. The cost counts all rows.</source>
   <translation>超過 {limit:,} 列時會在樣本中尋找代表點，因此不會嘗試所有交換。成本仍計入所有列。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying swaps</source>
   <translation>正在嘗試交換</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose k = {k}, of 1 to {most}.</source>
   <translation>BIC 從 1 到 {most} 中選出 k = {k}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose full covariances.</source>
   <translation>BIC 選擇了完整共變異數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose a tied covariance.</source>
   <translation>BIC 選擇了共用共變異數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose diagonal covariances.</source>
   <translation>BIC 選擇了對角共變異數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose spherical covariances.</source>
   <translation>BIC 選擇了球形共變異數。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The mixtures were compared on a sample of {rows:,} rows.</source>
   <translation>混合模型是以抽樣的 {rows:,} 列比較。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Columns that follow exactly from the others add nothing, and are not modeled: {columns}.</source>
   <translation>可由其他欄位完全推得的欄位不會增加資訊，因此不納入模型：{columns}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster would have collapsed onto a few values, so it was kept at a minimum width.</source>
   <translation>有群集會塌縮到少數幾個值上，因此保留了最小寬度。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k:,} full covariances of {columns:,} columns need too much memory. Use fewer columns, or diagonal covariances (--covariance diag).</source>
   <translation>{columns:,} 個欄位的 {k:,} 個完整共變異數需要太多記憶體。請減少欄位，或使用對角共變異數（--covariance diag）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying mixtures with k = {k}</source>
   <translation>正在嘗試 k = {k} 的混合模型</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there is no graph to build.</source>
   <translation>所有列都相同，因此無法建立相似圖。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Spectral clustering makes at most {limit} clusters.</source>
   <translation>譜分群最多只能分成 {limit} 個群集。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>{rows:,} 列的 RBF 相似圖需要 {size:,.1f} GB，而上限是 {limit:,} 列。請改用沒有上限的自動相似圖（--affinity auto）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A graph of {count} nearest neighbors takes at most {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>{count} 個最近鄰的相似圖最多只能處理 {limit:,} 列。請改用沒有上限的自動相似圖（--affinity auto）。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The eigenvectors of this graph did not settle. Try the automatic graph.</source>
   <translation>這個相似圖的特徵向量未能收斂。請試試自動相似圖。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The automatic graph links each row to its {count} nearest.</source>
   <translation>自動相似圖將每一列與最近的 {count} 列連結。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The values come in steps, so the automatic graph links all pairs of rows.</source>
   <translation>數值呈階梯狀分布，因此自動選用的相似圖會將所有列兩兩連結。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Gamma is {gamma:.3g}, from the distances between neighbors.</source>
   <translation>依鄰點之間的距離，Gamma 設為 {gamma:.3g}。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are only {count} rows, so each is linked to all.</source>
   <translation>資料只有 {count} 列，因此每一列都與所有列連結。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is built on a sample of {count:,} rows, and the others follow those near them.</source>
   <translation>相似圖以抽樣的 {count:,} 列建立，其餘各列跟隨鄰近的樣本。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Equal rows share a node, which leaves {count:,}.</source>
   <translation>相同的列共用一個節點，因此剩下 {count:,} 個。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It falls into {count:,} pieces, so the nearest were joined.</source>
   <translation>相似圖分成 {count:,} 個區塊，因此已將最近的區塊相連。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary.</source>
   <translation>相似圖分成 {count:,} 個區塊，多於 k，因此區塊的歸併方式是任意的。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouette favors round clusters, so it can score a right spectral result below a wrong k-means one. Do not rank methods by it.</source>
   <translation>輪廓係數偏好圓形的群集，因此正確的譜分群結果可能比錯誤的 k-means 結果分數更低。請勿用它來評比方法。</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Linking the neighbors</source>
   <translation>正在連結鄰點</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying graph {number} of {count}</source>
   <translation>正在嘗試相似圖 {number}/{count}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding the eigenvectors</source>
   <translation>正在求特徵向量</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Lloyd by hand</source>
   <translation>手算 Lloyd 演算法</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>k-means sorts points into k clusters, each around a center. Here are {rows} points, and k is {k}. It needs a first guess at the centers.</source>
   <translation>k-means 會把資料點分成 k 個群集，每個群集圍繞一個中心。這裡有 {rows} 個點，k 為 {k}。首先得猜一組中心。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>In the table under **Start**, type 11 and 7 for center 1, then 3 and 9 for center 2.</source>
   <translation>在**起點**下方的表格中，為中心 1 輸入 11 和 7，再為中心 2 輸入 3 和 9。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}. It is a poor guess, but it will do.</source>
   <translation>中心位於 {center_1} 和 {center_2}。猜得不太好，但已經夠用。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>These are the squared distances from each point to each center. The smaller is in bold.</source>
   <translation>這是各點到各中心的距離平方，較小的以粗體顯示。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points**.</source>
   <translation>按**指派資料點**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each point joined its nearest center. The bold numbers add up to the **inertia**, {inertia}.</source>
   <translation>各點都歸入了最近的中心。粗體數字加起來就是**群內平方和**（inertia）：{inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Now each center moves to the mean of its points.</source>
   <translation>接著，各中心要移到所屬點的平均位置。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Move centers**.</source>
   <translation>按**移動中心**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved to {center_1} and {center_2}. The inertia fell to {inertia}.</source>
   <translation>中心移到了 {center_1} 和 {center_2}，群內平方和降為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved, so the distances changed. Which points are now nearer the other center?</source>
   <translation>中心移動了，距離也跟著改變。現在哪些點離另一個中心比較近？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>{changed} {changed:point|points} changed cluster, and the inertia fell to {inertia}.</source>
   <translation>有 {changed} 個點換了群集，群內平方和降為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The clusters changed, so their means did too.</source>
   <translation>群集變了，平均位置也就跟著變了。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}, and the inertia is {inertia}. Neither move can ever raise it.</source>
   <translation>中心位於 {center_1} 和 {center_2}，群內平方和為 {inertia}。這兩種動作都絕不會讓它上升。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Assign, move, repeat: that is Lloyd's algorithm.</source>
   <translation>指派、移動、再重複：這就是 Lloyd 演算法。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points** once more.</source>
   <translation>再按一次**指派資料點**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>No point changed cluster, so the run has **converged**, after {iterations} iterations.</source>
   <translation>沒有任何點換群集，表示經過 {iterations} 次迭代後已經**收斂**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The same method works with any number of columns. These points have a third.</source>
   <translation>不論有幾個欄位，方法都一樣。這些點還有第三個欄位。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Tick z under **Columns**, then choose **3-D** above the canvas.</source>
   <translation>在**欄位**中勾選 z，再選擇畫布上方的 **3-D**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Drag the canvas to turn it.</source>
   <translation>拖曳畫布即可旋轉。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each distance gains a third square. Look at (2, 3, 3): it is a tie.</source>
   <translation>每個距離都多了第三個平方項。看看 (2, 3, 3)：它到兩個中心的距離相等。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>A tie goes to the center with the lower number. The inertia is {inertia}.</source>
   <translation>距離相等時，歸入編號較小的中心。群內平方和為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each mean gains a third coordinate. Nothing else is new.</source>
   <translation>每個平均位置都多了第三個座標，其餘完全相同。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Play**.</source>
   <translation>按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers end at {center_1} and {center_2}, with inertia {inertia}. These are the same two groups as before.</source>
   <translation>中心最後停在 {center_1} 和 {center_2}，群內平方和為 {inertia}。分出的兩群與先前相同。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start matters</source>
   <translation>起點很重要</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>k-means improves on a first guess. Does the guess decide where it ends? Try two overlapping discs.</source>
   <translation>k-means 從最初的猜測逐步改善。這個猜測會決定最後的結果嗎？用兩個重疊的圓盤試試看。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click anywhere to place two centers, then press **Play**.</source>
   <translation>在任意位置放置兩個中心，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each disc got a center, and the inertia is {inertia}.</source>
   <translation>每個圓盤各得到一個中心，群內平方和為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Perhaps that was luck. Let the computer try many starts.</source>
   <translation>也許只是運氣好。讓電腦多試幾組起點吧。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab and press **Try 200 starts**.</source>
   <translation>開啟**起點**分頁，按**嘗試 200 組起點**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>{starts} starts ended in {outcomes} {outcomes:way|ways}. On these discs, the start does not matter.</source>
   <translation>{starts} 組起點得到 {outcomes} 種結果。對這兩個圓盤來說，起點沒有影響。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>This cloud has no groups at all.</source>
   <translation>這片點完全沒有群組。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers side by side, near (0.25, 0.5) and (0.75, 0.5). Then press **Play**.</source>
   <translation>在 (0.25, 0.5) 和 (0.75, 0.5) 附近左右各放一個中心，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The cloud was cut into left and right, with inertia {inertia}.</source>
   <translation>這片點被切成左右兩半，群內平方和為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now the same cloud, from another start.</source>
   <translation>同樣這片點，換個起點再試一次。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center above the other, near (0.5, 0.75) and (0.5, 0.25). Then press **Play**.</source>
   <translation>在 (0.5, 0.75) 和 (0.5, 0.25) 附近上下各放一個中心，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now it is top and bottom, with inertia {inertia}. The start made these clusters, and not the data.</source>
   <translation>這次切成上下兩半，群內平方和為 {inertia}。造就這些群集的是起點，而不是資料。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Here are three clear groups.</source>
   <translation>這裡有三個分明的群組。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center in each group, then press **Play**.</source>
   <translation>在每個群組中各放一個中心，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each group has its own center. The inertia is {inertia}.</source>
   <translation>每個群組都有自己的中心。群內平方和為 {inertia}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Even clear groups can be missed.</source>
   <translation>即使群組很分明，也可能分錯。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers in the top right group, and one halfway between the other two groups. Then press **Play**.</source>
   <translation>在右上方的群組放兩個中心，在另外兩個群組的正中間放一個，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The run is stuck at inertia {inertia}, with one group split and two merged. This is a **local minimum**.</source>
   <translation>群內平方和卡在 {inertia}：一個群組被拆開，另外兩個被合併。這就是**局部最小值**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start map tries center 1 at every spot, and holds the other two.</source>
   <translation>起點地圖會固定另外兩個中心，把中心 1 放到每個位置試一遍。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab, and change **Many starts** to **Start map**.</source>
   <translation>開啟**起點**分頁，將**多組起點**改為**起點地圖**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>There are {map_outcomes} outcomes, each in its own color. The palest has the lowest inertia.</source>
   <translation>共有 {map_outcomes} 種結果，各以一種顏色表示。顏色最淡的群內平方和最低。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Find a start that escapes.</source>
   <translation>找一個能脫困的起點。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click in the palest part of the map.</source>
   <translation>在地圖上顏色最淡的地方按一下。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The inertia is back to {inertia}. So never trust one start. When you place no centers, Centroid Lab searches beyond it for you.</source>
   <translation>群內平方和回到了 {inertia}。所以千萬別只相信一組起點。若您不放置中心，Centroid Lab 會自動替您搜尋更好的結果。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Iris: real measurements</source>
   <translation>鳶尾花：真實的測量資料</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>These are {rows} iris flowers, with four measurements each. There are three species, but k-means is not told which is which.</source>
   <translation>這裡有 {rows} 朵鳶尾花，每朵有四項測量值。它們分屬三個品種，但 k-means 並不知道哪朵是哪一種。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 3, then press **Play**.</source>
   <translation>將**群集數 k** 設為 3，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The clusters hold {size_1}, {size_2} and {size_3} flowers. The inertia, {inertia}, is the sum of their squared distances to their centers.</source>
   <translation>各群集分別有 {size_1}、{size_2} 和 {size_3} 朵花。群內平方和 {inertia} 是每朵花到所屬中心的距離平方總和。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A center is its cluster's average flower. Cluster 1's is {center_1}, in cm.</source>
   <translation>中心就是該群集「平均的花」。群集 1 的中心是 {center_1}，單位為公分。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>In the **Clusters** tab, click the name of cluster 2.</source>
   <translation>在**群集**分頁中，按一下群集 2 的名稱。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Its center is {center_2}. The last two numbers are the petal's length and width: these petals are tiny.</source>
   <translation>它的中心是 {center_2}。最後兩個數字是花瓣的長與寬：這些花瓣非常小。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>So far you have seen only two of the four columns. PCA finds the flat view that shows the most spread.</source>
   <translation>到目前為止，您只看到四個欄位中的兩個。PCA 能找出最能呈現分散程度的平面。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose **PCA** above the canvas.</source>
   <translation>選擇畫布上方的 **PCA**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>This view shows {pca_share:.0%} of the variance. One cluster lies far from the others, and two touch.</source>
   <translation>這個檢視呈現了 {pca_share:.0%} 的變異。一個群集遠離其他群集，另外兩個則彼此相接。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Did k-means find the species?</source>
   <translation>k-means 有找出品種嗎？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Classes** tab.</source>
   <translation>開啟**類別**分頁。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Mostly. Setosa is exact, but {strays} flowers of the other two are mixed up. The adjusted Rand index is {ari:.2f}, where 1 is a perfect match.</source>
   <translation>大致上有。Setosa 完全正確，但另外兩個品種有 {strays} 朵花混在一起。調整蘭德指數為 {ari:.2f}，1 表示完全吻合。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>You find a new flower. Which cluster is it in?</source>
   <translation>您發現了一朵新的花。它屬於哪個群集？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose the **New row** tool, and click anywhere on the canvas.</source>
   <translation>選擇**新資料**工具，在畫布上任一處按一下。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower of {new_row} joins cluster {new_row_cluster}, whose center is nearest. No center moved.</source>
   <translation>測量值為 {new_row} 的花歸入群集 {new_row_cluster}，因為該群集的中心最近。所有中心都沒有移動。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower's silhouette is near 1 if its own cluster is much closer than the next, and near 0 on a border.</source>
   <translation>一朵花離所屬群集比離次近的群集近得多時，輪廓係數接近 1；位於邊界時則接近 0。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Silhouette** tab.</source>
   <translation>開啟**輪廓係數**分頁。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The mean is {silhouette:.3f}. The two clusters that touch have the shorter bars.</source>
   <translation>平均值為 {silhouette:.3f}。彼此相接的兩個群集，長條比較短。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>What if those two were one cluster?</source>
   <translation>如果把這兩個群集合而為一呢？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 2.</source>
   <translation>將**群集數 k** 設為 2。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The silhouette rises to {silhouette:.3f}. It rewards gaps, and iris has only one wide gap. So it prefers 2, though there are three species.</source>
   <translation>輪廓係數升到 {silhouette:.3f}。它偏好間隙，而鳶尾花資料只有一道寬的間隙，所以雖然有三個品種，它仍傾向 2。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The elbow: choosing k</source>
   <translation>手肘法：選擇 k</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>How many clusters are there? Watch the inertia as k grows. These {rows} points are standardized: each column has variance 1.</source>
   <translation>到底有幾個群集？觀察群內平方和如何隨 k 增加而變化。這 {rows} 個點已標準化：各欄位的變異數都是 1。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With k at 1, press **Play**.</source>
   <translation>在 k 為 1 時，按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With one center the inertia is {inertia}: the number of points times the number of columns.</source>
   <translation>只有一個中心時，群內平方和為 {inertia}，正好是點數乘以欄位數。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a second center.</source>
   <translation>加入第二個中心。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The inertia fell to {inertia}. Two groups still share a center.</source>
   <translation>群內平方和降為 {inertia}。仍有兩個群組共用一個中心。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a third.</source>
   <translation>再加入第三個。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 3.</source>
   <translation>將**群集數 k** 設為 3。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Another large fall, to {inertia}. Each group has its own center.</source>
   <translation>又大幅下降，來到 {inertia}。每個群組都有自己的中心了。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>More centers always lower the best inertia, so the lowest is not the answer.</source>
   <translation>中心越多，最佳的群內平方和一定越低，所以最低的並不是答案。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 4.</source>
   <translation>將**群集數 k** 設為 4。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It fell only a little, to {inertia}. The new center just split a group.</source>
   <translation>只小幅降到 {inertia}。新的中心只是把一個群組拆開而已。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Now see every k at once.</source>
   <translation>現在一次看看所有的 k。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Open the **Choose k** tab.</source>
   <translation>開啟**選擇 k** 分頁。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve falls steeply to {inertia_at_3:.1f}, then flattens. That bend at k = {suggested_k} is the **elbow**.</source>
   <translation>曲線陡降到 {inertia_at_3:.1f} 後趨於平緩。k = {suggested_k} 處的轉折就是**肘點**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Ask for a second opinion.</source>
   <translation>再聽聽其他指標的意見。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Above the chart, change **Inertia** to **Mean silhouette**.</source>
   <translation>在圖表上方，將**群內平方和**改為**平均輪廓係數**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It agrees: it peaks at k = {best_silhouette_k}, with {best_silhouette:.3f}.</source>
   <translation>結論一致：最高點在 k = {best_silhouette_k}，數值為 {best_silhouette:.3f}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>These points are spread evenly, with no groups.</source>
   <translation>這些點分布均勻，沒有群組。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve bends gently, with no sharp elbow. It follows the gray band, where data with no groups lies.</source>
   <translation>曲線緩緩彎曲，沒有明顯的肘點。它沿著灰色帶走，那正是沒有群組的資料會落在的範圍。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Every curve has a highest point, even here.</source>
   <translation>每條曲線都有最高點，這裡也不例外。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The peak at k = {best_silhouette_k} is only {best_silhouette:.2f}, little above the rest. Sometimes the right answer is that there are no clusters.</source>
   <translation>k = {best_silhouette_k} 的高峰只有 {best_silhouette:.2f}，比其他值高不了多少。有時候，正確答案就是沒有群集。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Where k-means fails</source>
   <translation>k-means 失靈的時候</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>You see two moons. Will k-means?</source>
   <translation>您看得出兩彎月亮，k-means 看得出來嗎？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>With k at 2, press **Play**.</source>
   <translation>在 k 為 2 時，按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>No. The border between two k-means clusters is always straight. The adjusted Rand index (ARI) is {ari:.2f}, where 1 is a perfect match with the moons. Crosses mark the misplaced points.</source>
   <translation>看不出來。k-means 兩個群集之間的邊界一定是直線。調整蘭德指數（ARI）為 {ari:.2f}，1 才表示與兩彎月亮完全吻合。分錯的點以叉號標示。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Perhaps more centers will help.</source>
   <translation>也許多幾個中心會有幫助。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12.</source>
   <translation>將**群集數 k** 設為 12。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The pieces follow the moons, but nothing says which belong together. The ARI is {ari:.2f}.</source>
   <translation>各小塊沿著月亮排列，卻看不出哪些該歸在一起。ARI 為 {ari:.2f}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Does the inertia point to the right k?</source>
   <translation>群內平方和能指出正確的 k 嗎？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It falls from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f} at k = 12, with no sharp elbow.</source>
   <translation>它從 k = 2 的 {inertia_at_2:.0f} 降到 k = 12 的 {inertia_at_12:.1f}，沒有明顯的肘點。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It is misled too, because it expects round clusters. It gives {best_silhouette:.2f} at k = {best_silhouette_k}, but only {silhouette_at_2:.2f} at k = 2.</source>
   <translation>它也被誤導了，因為它假設群集是圓的。k = {best_silhouette_k} 時為 {best_silhouette:.2f}，k = 2 時卻只有 {silhouette_at_2:.2f}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Two circles are harder still, because they have the same mean.</source>
   <translation>同心圓更難，因為兩個圓的平均位置相同。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Both circles are cut in half. The ARI is {ari:.3f}, no better than chance.</source>
   <translation>兩個圓都被切成兩半。ARI 為 {ari:.3f}，與隨機無異。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Try more centers here too.</source>
   <translation>這裡也試試多幾個中心。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12, then open the **Choose k** tab.</source>
   <translation>將**群集數 k** 設為 12，再開啟**選擇 k** 分頁。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The circles break into arcs. The inertia slides from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f}, again with no sharp elbow.</source>
   <translation>圓斷成了一段段的弧。群內平方和從 k = 2 的 {inertia_at_2:.0f} 緩降到 {inertia_at_12:.1f}，同樣沒有明顯的肘點。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It gives {silhouette_at_2:.2f} at k = 2 and {silhouette_at_12:.2f} at k = 12. No k is right, because the method is wrong for this shape.</source>
   <translation>k = 2 時為 {silhouette_at_2:.2f}，k = 12 時為 {silhouette_at_12:.2f}。沒有一個 k 是對的，因為這個方法不適合這種形狀。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Spectral clustering links similar points into a graph, then cuts where the links are weak. The RBF graph links all pairs, near ones more strongly.</source>
   <translation>譜分群先把相似的點連結成相似圖，再從連結薄弱的地方切開。RBF 相似圖會連結每一對點，距離越近，連結越強。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Method** to **Spectral**, **Graph** to **RBF** and **Gamma** to 1. Then press **Play**.</source>
   <translation>將**方法**設為**譜分群**、**相似圖**設為 **RBF**、**Gamma** 設為 1，再按**播放**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is only {ari:.2f}. With gamma 1, strong links reach across the gap.</source>
   <translation>ARI 只有 {ari:.2f}。Gamma 為 1 時，強連結會跨過間隙。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The last stage labels the points, by k-means or by rotation. Is that at fault?</source>
   <translation>最後一個階段會以 k-means 法或旋轉法標記各點。問題出在這裡嗎？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By rotation**.</source>
   <translation>將**標記方式**設為**旋轉法**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is still {ari:.2f}. No labeling can mend a poor graph.</source>
   <translation>ARI 仍是 {ari:.2f}。相似圖不好，哪種標記方式都救不了。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Link each point to its 10 nearest neighbors only.</source>
   <translation>改成每個點只連結最近的 10 個鄰點。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Graph** to **Nearest neighbors**.</source>
   <translation>將**相似圖**設為**最近鄰**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}. The links run along each moon, and not across the gap.</source>
   <translation>ARI 為 {ari:.2f}。連結沿著各自的月亮延伸，不會跨過間隙。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>One of the four combinations is left.</source>
   <translation>四種組合還剩下一種。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By k-means**.</source>
   <translation>將**標記方式**設為 **k-means 法**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f} again. The graph decided the result, and the labeling did not.</source>
   <translation>ARI 同樣是 {ari:.2f}。決定結果的是相似圖，而不是標記方式。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Back to the circles. RBF with gamma 1 fails here too, with either labeling.</source>
   <translation>回到同心圓。不論用哪種標記方式，Gamma 為 1 的 RBF 在這裡同樣失敗。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.3f}. Set **Graph** to **Nearest neighbors**.</source>
   <translation>ARI 為 {ari:.3f}。請將**相似圖**設為**最近鄰**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}: each circle is one cluster. Use k-means for round groups, and spectral clustering for connected shapes.</source>
   <translation>ARI 為 {ari:.2f}：每個圓各成一個群集。團狀的群組用 k-means，相連的形狀則用譜分群。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Your own table</source>
   <translation>您自己的表格</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Here are {rows} made-up customers of a shop: their age, income, visits in a month, and basket, which is what they spend on a visit.</source>
   <translation>這是某家商店的 {rows} 位虛構顧客，資料有年齡（age）、收入（income）、每月來店次數（visits），以及每次的消費金額（basket）。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Open the **Table** tab.</source>
   <translation>開啟**表格**分頁。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The id, name and region are not clustered. A few incomes are missing, and the median stands in for them.</source>
   <translation>id、name 和 region 不用於分群。有幾筆收入遺漏，以中位數代替。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Incomes are in tens of thousands, and the other columns in tens. Drawn to one scale, the customers lie on a line. First cluster them as they are.</source>
   <translation>收入以萬計，其他欄位卻只以十計。用相同的尺度來畫，顧客幾乎排成一直線。先照原樣分群看看。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The clusters are just bands of {widest_column}. That column has {widest_share:.4%} of the variance, so the others count for nothing.</source>
   <translation>群集只是依 {widest_column} 切出的幾個區段。這個欄位占了 {widest_share:.4%} 的變異，其他欄位根本沒有作用。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Standardizing gives every column the same spread, and so an equal say.</source>
   <translation>標準化讓每個欄位的分散程度相同，影響力也就相等。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Set **Scaling** to **Standardize**.</source>
   <translation>將**尺度縮放**設為**標準化**。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Now each column has {widest_share:.0%} of the variance, and real groups appear. Your own files are scaled automatically when you open them.</source>
   <translation>現在每個欄位各占 {widest_share:.0%} 的變異，真正的群組浮現了。您自己的檔案在開啟時就會自動縮放尺度。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Is {k} a good number of clusters?</source>
   <translation>分成 {k} 個群集合適嗎？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Yes: the advice is k = {suggested_k}.</source>
   <translation>合適：建議正是 k = {suggested_k}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Who is in each cluster? Its profile gives a simple rule, typical members, and each column against all customers.</source>
   <translation>各群集裡是哪些人？群集的概況會列出簡單的規則、典型的成員，以及各欄位與全體顧客的比較。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>In the **Clusters** tab, click the name of cluster 3.</source>
   <translation>在**群集**分頁中，按一下群集 3 的名稱。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>These {size_3} customers are older, and seldom visit. Their average age, income, visits and basket are {center_3}.</source>
   <translation>這 {size_3} 位顧客年紀較大，也很少來店。他們的平均年齡、收入、來店次數和消費金額為 {center_3}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The suggested names only describe columns. Yours can say what a cluster means to you.</source>
   <translation>建議的名稱只是描述欄位。自己命名，就能說出這個群集對您的意義。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Choose a cluster, press **Rename**, type a name and press Enter.</source>
   <translation>選擇一個群集，按**重新命名**，輸入名稱後按 Enter。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>“{name}” now appears in the table, the figures and the exports.</source>
   <translation>「{name}」現在會出現在表格、圖表和匯出的檔案中。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Our next campaign</source>
   <translation>下一波行銷對象</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Take the result back to your spreadsheet.</source>
   <translation>把結果帶回您的試算表。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Press **Export…** and choose where to save.</source>
   <translation>按**匯出…**，再選擇儲存位置。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The file has every row as it was, with its cluster and that cluster's name. Do the same with a table of your own, from the **File** menu.</source>
   <translation>檔案保留了每一列的原貌，並附上群集及其名稱。從**檔案**選單開啟您自己的表格，照樣做一次吧。</translation>
  </message>
 </context>
</TS>