"""The format's 596 materials: their keywords, and what each stops."""

from typing import Final

from airshot.world.material import STOPS_ALL, STOPS_HOOK, STOPS_PLAYERS, STOPS_SIGHT

# A material's number is its place in this table.
_FAMILIES: Final = {
    "basic": """
        box accent wallbang metal glow far water lava trim clip nograpple acid ice sand wood plastic
        grass rubber steel diamondplate brick glass asphalt mud cobblestone concrete tile marble
        corrugated hazard snow stone crystal circuit rust terracotta breakablebrick breakableglass
        breakablecobblestone
    """,
    "brick": """
        londonstock redengineeringbrick blueengineeringbrick orangewirecut clinkerbrick
        whitewashedbrick blackbrick creambrick flemishbond englishbond stackbond soldiercourse
        herringbonebrick basketweavebrick romanbrick tudorbrick glazedbrick whiteglazedbrick
        mossybrick efflorescentbrick reclaimedbrick brownrusticbrick pinkbrick recessedjoints
        flushpointedbrick burntbrick polychromebrick diaperbrick paintedredbrick firebrick
    """,
    "concrete": """
        freshgreyconcrete darkconcrete whiteconcrete tintedredconcrete exposedaggregate
        broomfinished stampedstonepattern concretepavers gridscoredslab ribbedconcrete bushhammered
        fibrecementboard castinplacewalls weatheredconcrete breezeblockscreen splitfaceblock
        groundfaceblock concreterooftiles lightweightfoamblock paintedconcretestripes
    """,
    "tile": """
        whitesquaretile blacksquaretile checkerboardtile subwaytile greensubwaytile
        largeformatporcelain hextilewhite hextileterracotta diagonaltile herringbonetile
        fishscaletile pennyroundtile bluepooltile moroccanzellige encaustictile quarrytile slatetile
        travertinetile mosaicspeckle bathroommint gymrubbertile hospitaltile victorianborder
        crackleglazetile mirrortile
    """,
    "stone": """
        limestoneashlar sandstoneashlar redsandstone graniteblocks pinkgranite blackbasaltblocks
        randomashlar rusticrandomashlar rubblewall drystonewall flintandbrick rusticatedblocks
        vermiculatedstone castlestone templestone marbleblocks polygonalstone cobbledsetts
        diagonalsetts flagstonepaving slatecladding riverstonewall gabbroblocks tufablocks
        mossystoneblocks
    """,
    "general": """
        dirt gravel graniterock sandstonestrata slate basaltcolumns mossystone crackedearth redclay
        obsidian riverpebbles treebark hedge forestfloor coral limestone saltflat swampslime frost
        tundra lichenrock amber jade bone honeycomb stucco stripedwallpaper painteddrywall
        basketweaveparquet wainscotpanelling terrazzo officecarpettiles linoleum paintedbrick
        cinderblock roofshingles standingseamroof thatch logcabin bamboo tatami shojiscreen
        hexfloortiles sidewalkslabs polishedgranite cork perforatedmetal rivetedplates chippedpaint
        galvanizedsteel copperandpatina brass gold chrome aluminiumtreadplate carbonfibre
        coinrubberfloor shippingcontainer oilstainedconcrete chainlinkfence scaffoldboards neonmaze
        forcefield serverrack datarain alienbiomass starfield scifipanels heatvents pooltablefelt
        quiltedleather sportscourt astroturf cardboard newspaper camouflage cooledmagma
    """,
    "nature": """
        shale quartzite travertine pumice flint redcanyonrock chalk gneiss malachite geode
        wetcaverock boulderfield scree jasper micaschist petrifiedwood desertvarnish conglomerate
        glacierpolishedgranite opal rootyloam peat quicksand riverbankclay rutteddirtroad
        volcanicash mycelium ochreearth reddesertsoil tilledfield termitemound seabirdcliff
        frozenmud autumnleaves blacksand clover flowermeadow ivyonbrick mosscarpet ferns pinebark
        birchbark palmtrunk logendgrain lilypads reeds cactus hay vinesonstone mushroomgills
        toadstool kelp jungleleaves wheat pineboughs glacierice windpackedsnow icicles frostedplanks
        rainwetpaving lakeice seafoam waterfall puddledground hail dewygrass snowflakefrost
        tidalmudflats cloud icecave reddunes desertpavement sulfurcrust ropylavarock scoria
        fumarolecrust rocksalt badlands desertcrust bandediron tuff shellbeach hardpan emberbed
        crossbeddedsandstone barnacles musselbed motherofpearl seaglass flowstone glowwormcave
        glowingalgae quartzcrystals cobwebs beetlecarvedwood snakeskin fur turtleshell feathers
        waspnestpaper
    """,
    "industrial": """
        bluedsteel heattintedtitanium castiron wroughtiron bronze pewter zinc anodizedblack gunmetal
        hammeredcopper engineturnedsteel millscale powdercoatgreen powdercoatyellow
        electroplatednickel tin leadsheet damascussteel quiltedstainless expandedmetal
        boltedaccesspanels dentedsteel weldedpatchwork shiphullplating boilerplate lockerdoors
        rollershutter sheetpiling trapezoidcladding insulatedpanel electricalcabinet steeldoorskin
        vaultdoor hexboltgrid tankarmour aircraftskin steelgridwall pressedtinceiling bargrating
        galvanizedgrating fibreglassgrating epoxyfloor steelcheckerfloor interlockingrubbertiles
        raisedaccessfloor loadingdockfloor polishedconcrete steeldeckplate meshcatwalk
        industrialtiles peelinggreenpaint ruststreaks heavyscalerust oxidizedsteel sootysteel
        greasestainedmetal sandblastedsteel waterstainedconcrete spalledconcrete batteredyellowpaint
        graffitibuffedwall birdspottedroof saltcrustedsteel radiationwarning ventilationduct
        radiatorfins controlpanel gaugecluster furnaceglow moltenslag warninglights railwaysleepers
        railtrack manholecovers stormdraingrate roadmarkings zebracrossing parkingbaylines
        tactilepaving kerbstones precastconcrete boardformedconcrete gabionwall retainingwallblocks
        tunnellining bridgegirder
    """,
    "wasteland": """
        rubblepile crackedslab weedsthroughconcrete shatteredtiles exposedrebar bulletpockedwall
        collapsedbrick burntoutruinwall toppledcolumn ruinedparquet crumblingplaster sandbagwall
        tanktrapfield dustylinoleum charredtimber scrapheap palletstack guttedmachinery
        aircraftwreckage fridgegraveyard rustedsheetfence engineblock chainheap bentrebarbundle
        duststormhaze saltflatwasteland bleachedbones sunbakedhardpan ripplesand driedriverbed
        sandblastedsign rustdunes dustyglass tumbleweedbrush driedbloodearth sandburiedroad caliche
        windscouredrock ashdunes radioactivepuddles mutantgrowth acidetchedmetal hazmattarp
        glowingfissures oilywater sulfurpitcrust contaminatedsoil bubblingtar warningtapemesh
        irradiatedglass biosludgedrain scrapmetalplating cratewood mudandstrawdaub leantocanvas
        firecrackedearth smoulderingash blisteredpaint meltedplastic rottingwood mouldbloom
        corrodedcopperroof peelingwallpaper termiteeatenbeam charcoalfloor lichencrustedstone
        deadforestfloor witheredvines bonedrywood scorchedtiles
    """,
    "liquid": """
        clearlagoon swampwater oilslick tarpit honey mercury moltengold magmariver toxicsludge
        bloodpool hotspring quicksandliquids iceslush plasmapool ink glowingtide sewage wetcement
        pinkslime coolant whiterapids deepocean fizzingsoda liquidvoid mudbath
    """,
    "enlarged": """
        wideplanks hugeplanks largebrick hugebrick largecobbles hugecobbles largetile hugetile
        largestone hugestone largelondonstock largeredengineeringbrick largeherringbonebrick
        largebasketweavebrick largewhitesquaretile largecheckerboardtile largesubwaytile
        largehextileterracotta largeherringbonetile largeslatetile largetravertinetile
        largelimestoneashlar largesandstoneashlar largegraniteblocks largerandomashlar
        largedrystonewall largecastlestone largepolygonalstone largecobbledsetts largediagonalsetts
        largeflagstonepaving largeriverstonewall largemossystoneblocks largebasketweaveparquet
        largelogcabin largescaffoldboards largefrostedplanks largecratewood largetemplestone
        largekerbstones
    """,
    "see-through": """
        bluetintedglass smokedglass amberglass frostedglass reededglass stainedglass glassblock
        scratchedplexiglass icewall quartzcrystal greengel hexforcefield redlaserbarrier
        hologrampanel chainlinkmesh cargonet soapfilm watercurtain smokewall rainwindow prismglass
        jellycube ghostglass scannerbeam bottlegreenglass
    """,
    "breakable": """
        woodencrate plywoodboardup drywall cinderblockwall paperscreen bamboofence cardboardboxes
        picketfence chipboard rustedsheet thinconcretepanel crystalcluster sandstoneslab sugarglass
        haybales rottenplanks ceramictilewall mirror barricade frozenwaterfall stainedglasswindow
        tyrestack lathandplaster glassbottles
    """,
    "feature": """
        healingtile spikefloor lowgravityfield slowmofield gravityflip checkpointgate lightblock
        shieldwall crumbleplatform teleporter
    """,
}
FAMILY_OF: Final = {word: family for family, words in _FAMILIES.items() for word in words.split()}
KEYWORDS: Final = tuple(FAMILY_OF)
NUMBERS: Final = {word: number for number, word in enumerate(KEYWORDS)}

NO_HOLD: Final = ("clip", "nograpple")

_SHOTS: Final = STOPS_ALL & ~STOPS_PLAYERS & ~STOPS_SIGHT
_FAMILY_STOPS: Final = {"liquid": 0, "see-through": STOPS_PLAYERS | _SHOTS}
_EXCEPTIONS: Final = {
    0: """
        far water lava trim acid hologrampanel soapfilm watercurtain scannerbeam lowgravityfield
        slowmofield checkpointgate
    """,
    STOPS_PLAYERS: "hexforcefield chainlinkmesh cargonet",
    STOPS_PLAYERS | STOPS_HOOK: "clip",
    STOPS_PLAYERS | _SHOTS: "glass breakableglass",
    _SHOTS: "redlaserbarrier shieldwall",
    STOPS_SIGHT: "smokewall",
    STOPS_ALL: "frostedglass",
}
_OWN_STOPS: Final = {word: stops for stops, words in _EXCEPTIONS.items() for word in words.split()}


def stops_of(keyword: str) -> int:
    return _OWN_STOPS.get(keyword, _FAMILY_STOPS.get(FAMILY_OF[keyword], STOPS_ALL))
